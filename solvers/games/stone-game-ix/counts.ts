// Stones with one remainder play alike, so a state is
// three counts. O(n^3) time, O(n^3) space.
export function stoneGameIX(stones: number[]): boolean {
  const counts = [0, 0, 0];
  for (const stone of stones) counts[stone % 3]++;
  const memo = new Map<string, boolean>();

  function wins(total: number, turn: number): boolean {
    // The stones ran out, so Bob wins.
    if (turn === stones.length) return turn % 2 === 1;
    const key = counts.join();
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = false;
    for (let r = 0; r < 3; r++) {
      const after = (total + r) % 3;
      if (counts[r] === 0 || after === 0) continue;
      counts[r]--;
      if (!wins(after, turn + 1)) best = true;
      counts[r]++;
    }
    memo.set(key, best);
    return best;
  }

  return wins(0, 0);
}
