// Try every move. O(1.63^n) time, O(n) space.
export function canWinNim(n: number): boolean {
  // Whether the mover wins with this many left.
  function wins(left: number): boolean {
    for (let k = 1; k <= 3 && k <= left; k++) {
      if (!wins(left - k)) return true;
    }
    return false;
  }

  return wins(n);
}
