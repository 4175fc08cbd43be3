// Try both ends at every turn. O(2^n) time, O(n) space.
class Solution {
  private int[] nums;

  public boolean predictTheWinner(int[] nums) {
    this.nums = nums;
    return d(0, nums.length - 1) >= 0;
  }

  // Lead of the player to move, on left..right.
  private int d(int left, int right) {
    if (left == right) return nums[left];
    int takeLeft = nums[left] - d(left + 1, right);
    int takeRight = nums[right] - d(left, right - 1);
    return Math.max(takeLeft, takeRight);
  }
}
