// Fill a table, last pile first.
// O(n^3) time, O(n^2) space.
export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const suffix = new Array<number>(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    suffix[i] = suffix[i + 1] + piles[i];
  }

  // Row n stays 0: nothing is left to take.
  const dp = Array.from({ length: n + 1 }, () =>
    new Array<number>(n + 1).fill(0),
  );

  for (let i = n - 1; i >= 0; i--) {
    for (let m = 1; m <= n; m++) {
      let best = 0;
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        const reply = dp[i + x][Math.max(m, x)];
        best = Math.max(best, suffix[i] - reply);
      }
      dp[i][m] = best;
    }
  }
  return dp[0][1];
}
