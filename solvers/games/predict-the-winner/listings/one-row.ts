// Keep only the latest diagonal.
// O(n^2) time, O(n) space.
export function predictTheWinner(
  nums: number[],
): boolean {
  const n = nums.length;
  // One lead per left end. Ranges start empty.
  const dp = new Array<number>(n + 1).fill(0);

  for (let length = 1; length <= n; length++) {
    for (let left = 0; left + length <= n; left++) {
      const right = left + length - 1;
      const takeLeft = nums[left] - dp[left + 1];
      const takeRight = nums[right] - dp[left];
      dp[left] = Math.max(takeLeft, takeRight);
    }
  }
  return dp[0] >= 0;
}
