// Try both ends at every turn. O(2^n) time, O(n) space.
export function predictTheWinner(
  nums: number[],
): boolean {
  // Lead of the player to move, on left..right.
  function d(left: number, right: number): number {
    if (left === right) return nums[left];
    const takeLeft = nums[left] - d(left + 1, right);
    const takeRight = nums[right] - d(left, right - 1);
    return Math.max(takeLeft, takeRight);
  }

  return d(0, nums.length - 1) >= 0;
}
