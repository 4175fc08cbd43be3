export function total(row: number[]): number {
  const memo = new Map<number, number>();

  // Total of the player to move, from here on.
  function f(i: number, left: number): number {
    if (i === row.length) return 0;
    const known = memo.get(i);
    if (known !== undefined) return known;
    let best = -Infinity;
    let rest = left;
    const end = Math.min(i + 3, row.length);
    for (let j = i; j < end; j++) {
      rest -= row[j];
      best = Math.max(best, left - f(j + 1, rest));
    }
    memo.set(i, best);
    return best;
  }

  const sum = row.reduce((a, b) => a + b, 0);
  return f(0, sum);
}
