// Fill a table, last stone first.
// O(n) time, O(n) space.
export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;
  // dp[n] stays 0: nothing is left to take.
  const dp = new Array<number>(n + 1).fill(0);

  for (let i = n - 1; i >= 0; i--) {
    let best = -Infinity;
    let taken = 0;
    for (let k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      const reply = dp[i + k];
      best = Math.max(best, taken - reply);
    }
    dp[i] = best;
  }

  const lead = dp[0];
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}
