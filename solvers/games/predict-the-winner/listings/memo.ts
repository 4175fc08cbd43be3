// Solve each range once. O(n^2) time, O(n^2) space.
export function predictTheWinner(
  nums: number[],
): boolean {
  const n = nums.length;
  const memo = Array.from(
    { length: n },
    () => new Array<number | undefined>(n),
  );

  // Lead of the player to move, on left..right.
  function d(left: number, right: number): number {
    if (left === right) return nums[left];
    const known = memo[left][right];
    if (known !== undefined) return known;
    const takeLeft = nums[left] - d(left + 1, right);
    const takeRight = nums[right] - d(left, right - 1);
    const best = Math.max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }

  return d(0, n - 1) >= 0;
}
