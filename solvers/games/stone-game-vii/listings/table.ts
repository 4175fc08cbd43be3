// Fill a table, last row first.
// O(n^2) time, O(n^2) space.
export function stoneGameVII(stones: number[]): number {
  const n = stones.length;
  // dp[left][left] stays 0: no stone would remain.
  const dp = Array.from({ length: n }, () =>
    new Array<number>(n).fill(0),
  );

  for (let left = n - 2; left >= 0; left--) {
    let total = stones[left];
    for (let right = left + 1; right < n; right++) {
      total += stones[right];
      let rest = total - stones[left];
      const takeLeft = rest - dp[left + 1][right];
      rest = total - stones[right];
      const takeRight = rest - dp[left][right - 1];
      const best = Math.max(takeLeft, takeRight);
      dp[left][right] = best;
    }
  }
  return dp[0][n - 1];
}
