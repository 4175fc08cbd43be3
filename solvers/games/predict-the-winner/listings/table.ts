// Fill a table, short ranges first.
// O(n^2) time, O(n^2) space.
export function predictTheWinner(
  nums: number[],
): boolean {
  const n = nums.length;
  const dp = Array.from({ length: n }, () =>
    new Array<number>(n).fill(0),
  );
  for (let left = 0; left < n; left++) {
    dp[left][left] = nums[left];
  }

  for (let length = 2; length <= n; length++) {
    for (let left = 0; left + length <= n; left++) {
      const right = left + length - 1;
      const takeLeft = nums[left] - dp[left + 1][right];
      const takeRight =
        nums[right] - dp[left][right - 1];
      dp[left][right] = Math.max(takeLeft, takeRight);
    }
  }
  return dp[0][n - 1] >= 0;
}
