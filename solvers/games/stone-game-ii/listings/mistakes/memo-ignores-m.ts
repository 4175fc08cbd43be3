export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const rest = [...piles, 0];
  for (let i = n - 1; i >= 0; i--) {
    rest[i] += rest[i + 1];
  }
  const memo = new Array<number>(n).fill(-1);

  function most(i: number, m: number): number {
    if (i === n) return 0;
    if (memo[i] !== -1) return memo[i];
    let best = 0;
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      const reply = most(i + x, Math.max(m, x));
      best = Math.max(best, rest[i] - reply);
    }
    memo[i] = best;
    return best;
  }

  return most(0, 1);
}
