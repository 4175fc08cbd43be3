// Solve each set once. O(2^n n) time, O(2^n) space.
export function stoneGameVI(
  aliceValues: number[],
  bobValues: number[],
): number {
  const n = aliceValues.length;
  const values = [aliceValues, bobValues];
  const memo = new Array<number | undefined>(1 << n);

  // Lead of the player to move. Bit i is stone i.
  function d(used: number, turn: number): number {
    if (turn === n) return 0;
    const known = memo[used];
    if (known !== undefined) return known;
    let best = -Infinity;
    for (let i = 0; i < n; i++) {
      if (used & (1 << i)) continue;
      const taken = values[turn % 2][i];
      const reply = d(used | (1 << i), turn + 1);
      best = Math.max(best, taken - reply);
    }
    memo[used] = best;
    return best;
  }

  return Math.sign(d(0, 0));
}
