// Try every move. O(1.63^n) time, O(n) space.
export function canWinNim(n: number): boolean {
  // Does the player to move win with this heap?
  function wins(left: number): boolean {
    for (let k = 1; k <= 3 && k <= left; k++) {
      if (!wins(left - k)) return true;
    }
    return false;
  }

  return wins(n);
}
