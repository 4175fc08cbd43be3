export function stoneGameV(
  stoneValue: number[],
): number {
  const n = stoneValue.length;
  const sums = [0];
  for (let i = 0; i < n; i++) {
    sums.push(sums[i] + stoneValue[i]);
  }
  const memo = new Map<number, number>();

  function f(i: number, j: number): number {
    const known = memo.get(i * n + j);
    if (known !== undefined) return known;
    let best = 0;
    for (let k = i; k < j; k++) {
      const a = sums[k + 1] - sums[i];
      const b = sums[j + 1] - sums[k + 1];
      if (a < b) {
        best = Math.max(best, a + f(i, k));
      } else if (a > b) {
        best = Math.max(best, b + f(k + 1, j));
      } else {
        best = a + Math.max(f(i, k), f(k + 1, j));
      }
    }
    memo.set(i * n + j, best);
    return best;
  }

  return f(0, n - 1);
}
