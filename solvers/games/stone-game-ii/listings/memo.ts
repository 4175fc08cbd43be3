// Solve each state once. O(n^3) time, O(n^2) space.
export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const suffix = new Array<number>(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    suffix[i] = suffix[i + 1] + piles[i];
  }

  // -1 means not computed: no total is negative.
  const memo = Array.from({ length: n }, () =>
    new Array<number>(n + 1).fill(-1),
  );

  function f(i: number, m: number): number {
    if (i === n) return 0;
    if (memo[i][m] !== -1) return memo[i][m];
    let best = 0;
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      const reply = f(i + x, Math.max(m, x));
      best = Math.max(best, suffix[i] - reply);
    }
    memo[i][m] = best;
    return best;
  }

  return f(0, 1);
}
