export function lead(row: number[]): number {
  const memo = new Map<number, number>();

  // Lead of the player to move, from stone i on.
  function d(i: number): number {
    if (i === row.length) return 0;
    const known = memo.get(i);
    if (known !== undefined) return known;
    let best = -Infinity;
    let points = 0;
    const end = Math.min(i + 3, row.length);
    for (let j = i; j < end; j++) {
      points += row[j];
      best = Math.max(best, points - d(j + 1));
    }
    memo.set(i, best);
    return best;
  }

  return d(0);
}
