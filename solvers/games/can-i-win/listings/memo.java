// Solve each set once. O(2^m m) time, O(2^m) space.
class Solution {
  private int m;
  private int desiredTotal;
  // The key is the set, which decides the total.
  private Boolean[] memo;

  public boolean canIWin(
      int maxChoosableInteger, int desiredTotal) {
    m = maxChoosableInteger;
    this.desiredTotal = desiredTotal;
    if (desiredTotal == 0) return true;
    if (m * (m + 1) / 2 < desiredTotal) return false;
    memo = new Boolean[1 << m];
    return wins(0, 0);
  }

  // Bit k - 1 of used is set once k is picked.
  private boolean wins(int used, int total) {
    if (total >= desiredTotal) return false;
    Boolean known = memo[used];
    if (known != null) return known;
    boolean best = false;
    for (int k = 1; k <= m; k++) {
      int bit = 1 << (k - 1);
      if ((used & bit) != 0) continue;
      if (!wins(used | bit, total + k)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }
}
