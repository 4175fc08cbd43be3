export function stoneGameVIII(
  stones: number[],
): number {
  const n = stones.length;
  const sums = [...stones];
  for (let i = 1; i < n; i++) {
    sums[i] += sums[i - 1];
  }

  let lead = sums[n - 1];
  for (let i = n - 2; i >= 0; i--) {
    lead = Math.max(lead, sums[i] - lead);
  }
  return lead;
}
