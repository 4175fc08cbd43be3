// Solve each range once. O(n^2) time, O(n^2) space.
class Solution {
  private int[] nums;
  private Integer[][] memo;

  public boolean predictTheWinner(int[] nums) {
    this.nums = nums;
    int n = nums.length;
    memo = new Integer[n][n];
    return d(0, n - 1) >= 0;
  }

  // Lead of the player to move, on left..right.
  private int d(int left, int right) {
    if (left == right) return nums[left];
    Integer known = memo[left][right];
    if (known != null) return known;
    int takeLeft = nums[left] - d(left + 1, right);
    int takeRight = nums[right] - d(left, right - 1);
    int best = Math.max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }
}
