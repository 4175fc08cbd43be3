// The mover's lead, from stone i on.
export function value(stones: number[], i: number): number {
  if (i === stones.length) return 0;
  let best = -Infinity;
  let points = 0;
  const last = Math.min(i + 3, stones.length);
  for (let next = i + 1; next <= last; next++) {
    points += stones[next - 1];
    best = Math.max(best, points - value(stones, next));
  }
  return best;
}
