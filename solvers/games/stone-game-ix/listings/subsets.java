// Solve each set once. O(2^n n) time, O(2^n) space.
class Solution {
  private int n;
  private int[] stones;
  private Boolean[] memo;

  public boolean stoneGameIX(int[] stones) {
    this.stones = stones;
    n = stones.length;
    memo = new Boolean[1 << n];
    return wins(0, 0);
  }

  // Bit i of used is set once stone i is taken.
  private boolean wins(int used, int total) {
    // The last move made a multiple of 3, and lost.
    if (used != 0 && total % 3 == 0) return true;
    // Bob wins, and it is his turn if n is odd.
    if (used == (1 << n) - 1) return n % 2 == 1;
    Boolean known = memo[used];
    if (known != null) return known;
    boolean best = false;
    for (int i = 0; i < n; i++) {
      if ((used & (1 << i)) != 0) continue;
      int after = total + stones[i];
      if (!wins(used | (1 << i), after)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }
}
