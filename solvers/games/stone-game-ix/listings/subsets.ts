// Solve each set once. O(2^n n) time, O(2^n) space.
export function stoneGameIX(stones: number[]): boolean {
  const n = stones.length;
  const memo = new Array<boolean | undefined>(1 << n);

  // Bit i of used is set once stone i is taken.
  function wins(used: number, total: number): boolean {
    // The last move made a multiple of 3, and lost.
    if (used !== 0 && total % 3 === 0) return true;
    // Bob wins, and it is his turn if n is odd.
    if (used === (1 << n) - 1) return n % 2 === 1;
    const known = memo[used];
    if (known !== undefined) return known;
    let best = false;
    for (let i = 0; i < n; i++) {
      if (used & (1 << i)) continue;
      const after = total + stones[i];
      if (!wins(used | (1 << i), after)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }

  return wins(0, 0);
}
