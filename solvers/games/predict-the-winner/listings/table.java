// Fill a table, short ranges first.
// O(n^2) time, O(n^2) space.
class Solution {
  public boolean predictTheWinner(int[] nums) {
    int n = nums.length;
    int[][] dp = new int[n][n];
    for (int left = 0; left < n; left++) {
      dp[left][left] = nums[left];
    }

    for (int length = 2; length <= n; length++) {
      for (int left = 0; left + length <= n; left++) {
        int right = left + length - 1;
        int takeLeft = nums[left] - dp[left + 1][right];
        int takeRight =
            nums[right] - dp[left][right - 1];
        dp[left][right] = Math.max(takeLeft, takeRight);
      }
    }
    return dp[0][n - 1] >= 0;
  }
}
