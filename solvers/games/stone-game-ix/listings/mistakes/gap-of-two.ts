export function stoneGameIX(stones: number[]): boolean {
  const counts = [0, 0, 0];
  for (const stone of stones) {
    counts[stone % 3]++;
  }

  const fewer = Math.min(counts[1], counts[2]);
  const more = Math.max(counts[1], counts[2]);
  if (counts[0] % 2 === 0) return fewer > 0;
  return more - fewer >= 2;
}
