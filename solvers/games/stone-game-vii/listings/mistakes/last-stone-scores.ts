export function stoneGameVII(stones: number[]): number {
  const n = stones.length;
  const lead = new Array<number>(n).fill(0);

  for (let i = n - 1; i >= 0; i--) {
    let total = stones[i];
    lead[i] = total;
    for (let j = i + 1; j < n; j++) {
      total += stones[j];
      const first = total - stones[i] - lead[j];
      const last = total - stones[j] - lead[j - 1];
      lead[j] = Math.max(first, last);
    }
  }
  return lead[n - 1];
}
