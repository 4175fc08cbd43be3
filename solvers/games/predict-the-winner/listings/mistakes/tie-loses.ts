export function predictTheWinner(
  nums: number[],
): boolean {
  const n = nums.length;
  const lead = [...nums];

  for (let gap = 1; gap < n; gap++) {
    for (let left = 0; left + gap < n; left++) {
      lead[left] = Math.max(
        nums[left] - lead[left + 1],
        nums[left + gap] - lead[left],
      );
    }
  }
  return lead[0] > 0;
}
