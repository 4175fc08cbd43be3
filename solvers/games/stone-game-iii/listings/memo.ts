// Solve each index once. O(n) time, O(n) space.
export function stoneGameIII(
  stoneValue: number[],
): string {
  const n = stoneValue.length;
  const memo = new Array<number | undefined>(n);

  // Lead of the player to move, from stone i on.
  function d(i: number): number {
    if (i === n) return 0;
    const known = memo[i];
    if (known !== undefined) return known;
    let best = -Infinity;
    let taken = 0;
    for (let k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      const reply = d(i + k);
      best = Math.max(best, taken - reply);
    }
    memo[i] = best;
    return best;
  }

  const lead = d(0);
  if (lead > 0) return 'Alice';
  return lead < 0 ? 'Bob' : 'Tie';
}
