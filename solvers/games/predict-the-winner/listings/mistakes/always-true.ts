export function predictTheWinner(
  nums: number[],
): boolean {
  const n = nums.length;
  const dp = nums.map(() =>
    new Array<number>(n).fill(0),
  );

  for (let left = 0; left < n; left++) {
    dp[left][left] = nums[left];
    for (let right = left + 1; right < n; right++) {
      dp[left][right] = Math.max(
        nums[left] - dp[left + 1][right],
        nums[right] - dp[left][right - 1],
      );
    }
  }
  return dp[0][n - 1] >= 0;
}
