// Stop here or go on. O(n) time, O(1) space.
export function stoneGameVIII(
  stones: number[],
): number {
  const n = stones.length;
  let prefix = 0;
  for (let k = 0; k < n; k++) prefix += stones[k];

  // With two stones left, you must merge both.
  let best = prefix;
  for (let i = n - 2; i >= 1; i--) {
    prefix -= stones[i + 1];
    const stopHere = prefix - best;
    best = Math.max(best, stopHere);
  }
  return best;
}
