// Try every order. O(m!) time, O(m) space.
export function canIWin(
  maxChoosableInteger: number,
  desiredTotal: number,
): boolean {
  const m = maxChoosableInteger;
  if (desiredTotal === 0) return true;
  if ((m * (m + 1)) / 2 < desiredTotal) return false;

  // Bit k - 1 of used is set once k is picked.
  function wins(used: number, total: number): boolean {
    if (total >= desiredTotal) return false;
    for (let k = 1; k <= m; k++) {
      const bit = 1 << (k - 1);
      if (used & bit) continue;
      if (!wins(used | bit, total + k)) return true;
    }
    return false;
  }

  return wins(0, 0);
}
