// After the first move, a 0 only passes the turn and
// the rest is forced. O(n) time, O(1) space.
export function stoneGameIX(stones: number[]): boolean {
  const counts = [0, 0, 0];
  for (let i = 0; i < stones.length; i++) {
    counts[stones[i] % 3]++;
  }

  const [zeros, ones, twos] = counts;
  if (zeros % 2 === 0) return ones > 0 && twos > 0;
  return Math.abs(ones - twos) >= 3;
}
