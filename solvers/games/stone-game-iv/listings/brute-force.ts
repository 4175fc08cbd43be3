// Try every square. O(1.42^n) time, O(n) space.
export function winnerSquareGame(n: number): boolean {
  // Does the player to move win with this heap?
  function wins(left: number): boolean {
    for (let k = 1; k * k <= left; k++) {
      if (!wins(left - k * k)) return true;
    }
    return false;
  }

  return wins(n);
}
