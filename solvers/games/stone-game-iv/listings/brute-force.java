// Try every square. O(1.42^n) time, O(n) space.
class Solution {
  public boolean winnerSquareGame(int n) {
    return wins(n);
  }

  // Does the player to move win with this heap?
  private boolean wins(int left) {
    for (int k = 1; k * k <= left; k++) {
      if (!wins(left - k * k)) return true;
    }
    return false;
  }
}
