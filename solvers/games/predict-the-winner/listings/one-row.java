// Keep only the latest diagonal.
// O(n^2) time, O(n) space.
class Solution {
  public boolean predictTheWinner(int[] nums) {
    int n = nums.length;
    // One lead per left end. Ranges start empty.
    int[] dp = new int[n + 1];

    for (int length = 1; length <= n; length++) {
      for (int left = 0; left + length <= n; left++) {
        int right = left + length - 1;
        int takeLeft = nums[left] - dp[left + 1];
        int takeRight = nums[right] - dp[left];
        dp[left] = Math.max(takeLeft, takeRight);
      }
    }
    return dp[0] >= 0;
  }
}
