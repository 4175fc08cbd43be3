// Try every move. O(2^n) time, O(n) space.
export function stoneGameII(piles: number[]): number {
  const n = piles.length;
  const suffix = new Array<number>(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    suffix[i] = suffix[i + 1] + piles[i];
  }

  // Total of the player to move, from pile i on.
  function f(i: number, m: number): number {
    if (i === n) return 0;
    let best = 0;
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      const reply = f(i + x, Math.max(m, x));
      best = Math.max(best, suffix[i] - reply);
    }
    return best;
  }

  return f(0, 1);
}
