// Try every move, and solve each position once.
// n heaps of up to h have O((h + 1)^n) positions.
export function nimGame(heaps: number[]): boolean {
  const memo = new Map<string, boolean>();

  function wins(sizes: number[]): boolean {
    // The order of the heaps makes no difference.
    const key = [...sizes].sort((a, b) => a - b).join();
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = false;
    for (let i = 0; i < sizes.length; i++) {
      for (let left = 0; left < sizes[i]; left++) {
        const after = [...sizes];
        after[i] = left;
        best = best || !wins(after);
      }
    }
    memo.set(key, best);
    return best;
  }

  return wins(heaps);
}
