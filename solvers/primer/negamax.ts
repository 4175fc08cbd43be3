// Lead of the player to move, from stone i on.
export function value(
  row: number[],
  i: number,
): number {
  if (i === row.length) return 0;
  let best = -Infinity;
  let points = 0;
  const end = Math.min(i + 3, row.length);
  for (let j = i; j < end; j++) {
    points += row[j];
    const worth = points - value(row, j + 1);
    best = Math.max(best, worth);
  }
  return best;
}
