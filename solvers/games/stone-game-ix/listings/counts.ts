// Only a stone's remainder matters, so a state is
// three counts. O(n^3) time, O(n^3) space.
export function stoneGameIX(stones: number[]): boolean {
  const n = stones.length;
  const counts = [0, 0, 0];
  for (const stone of stones) counts[stone % 3]++;
  const memo = new Map<string, boolean>();

  function wins(
    c0: number,
    c1: number,
    c2: number,
    total: number,
  ): boolean {
    // Bob wins, and it is his turn if n is odd.
    if (c0 + c1 + c2 === 0) return n % 2 === 1;
    const key = `${c0},${c1},${c2}`;
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = false;
    for (let r = 0; r < 3; r++) {
      const c = [c0, c1, c2];
      const after = (total + r) % 3;
      if (c[r] === 0 || after === 0) continue;
      c[r]--;
      if (!wins(c[0], c[1], c[2], after)) best = true;
    }
    memo.set(key, best);
    return best;
  }

  return wins(counts[0], counts[1], counts[2], 0);
}
