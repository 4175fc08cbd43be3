// Fill a table, last state first.
// O(n^2) time, O(n) space.
export function stoneGameVIII(
  stones: number[],
): number {
  const n = stones.length;
  const prefix = new Array<number>(n + 1).fill(0);
  for (let k = 0; k < n; k++) {
    prefix[k + 1] = prefix[k] + stones[k];
  }
  // dp[n] stays 0: one stone is left.
  const dp = new Array<number>(n + 1).fill(0);

  for (let i = n - 1; i >= 1; i--) {
    let best = -Infinity;
    for (let j = i + 1; j <= n; j++) {
      const reply = dp[j];
      best = Math.max(best, prefix[j] - reply);
    }
    dp[i] = best;
  }
  return dp[1];
}
