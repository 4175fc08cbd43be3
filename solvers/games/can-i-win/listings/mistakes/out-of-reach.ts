export function canIWin(
  maxChoosableInteger: number,
  desiredTotal: number,
): boolean {
  const m = maxChoosableInteger;
  if (desiredTotal === 0) return true;
  if (m * (m + 1) < desiredTotal) return false;
  const memo = new Array<boolean | undefined>(1 << m);

  function wins(used: number, need: number): boolean {
    if (need <= 0) return false;
    const known = memo[used];
    if (known !== undefined) return known;
    let best = false;
    for (let k = 1; k <= m && !best; k++) {
      const bit = 1 << (k - 1);
      if (used & bit) continue;
      best = !wins(used | bit, need - k);
    }
    memo[used] = best;
    return best;
  }

  return wins(0, desiredTotal);
}
