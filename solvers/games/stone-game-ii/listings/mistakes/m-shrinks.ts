export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const memo = new Map<string, number>();

  function most(
    i: number,
    m: number,
    left: number,
  ): number {
    if (i === n) return 0;
    const key = `${i},${m}`;
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = 0;
    let taken = 0;
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      taken += piles[i + x - 1];
      const reply = most(i + x, x, left - taken);
      best = Math.max(best, left - reply);
    }
    memo.set(key, best);
    return best;
  }

  const total = piles.reduce((sum, pile) => sum + pile);
  return most(0, 1, total);
}
