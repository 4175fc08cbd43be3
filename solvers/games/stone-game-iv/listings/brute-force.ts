// Try every square. O(1.42^n) time, O(n) space.
export function winnerSquareGame(n: number): boolean {
  // Whether the mover wins with this many left.
  function wins(left: number): boolean {
    for (let k = 1; k * k <= left; k++) {
      if (!wins(left - k * k)) return true;
    }
    return false;
  }

  return wins(n);
}
