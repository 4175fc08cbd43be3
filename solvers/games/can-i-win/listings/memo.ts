// Solve each set once. O(2^m m) time, O(2^m) space.
export function canIWin(
  maxChoosableInteger: number,
  desiredTotal: number,
): boolean {
  const m = maxChoosableInteger;
  if (desiredTotal === 0) return true;
  if ((m * (m + 1)) / 2 < desiredTotal) return false;
  // The key is the set, which decides the total.
  const memo = new Array<boolean | undefined>(1 << m);

  // Bit k - 1 of used is set once k is picked.
  function wins(used: number, total: number): boolean {
    if (total >= desiredTotal) return false;
    const known = memo[used];
    if (known !== undefined) return known;
    let best = false;
    for (let k = 1; k <= m; k++) {
      const bit = 1 << (k - 1);
      if (used & bit) continue;
      if (!wins(used | bit, total + k)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }

  return wins(0, 0);
}
