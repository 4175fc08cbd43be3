export function canWin(n: number): boolean {
  const memo = new Map<number, boolean>();

  // Does the player to move win, with s left?
  function wins(s: number): boolean {
    if (s === 0) return false;
    const known = memo.get(s);
    if (known !== undefined) return known;
    let best = false;
    for (let k = 1; k <= Math.min(3, s); k++) {
      best ||= !wins(s - k);
    }
    memo.set(s, best);
    return best;
  }

  return wins(n);
}
