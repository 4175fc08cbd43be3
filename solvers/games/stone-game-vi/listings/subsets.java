// Solve each set once. O(2^n n) time, O(2^n) space.
class Solution {
  private int n;
  private int[][] values;
  private Integer[] memo;

  public int stoneGameVI(
      int[] aliceValues, int[] bobValues) {
    n = aliceValues.length;
    values = new int[][] {aliceValues, bobValues};
    memo = new Integer[1 << n];
    return Integer.signum(d(0, 0));
  }

  // Lead of the player to move. Bit i is stone i.
  private int d(int used, int turn) {
    if (turn == n) return 0;
    Integer known = memo[used];
    if (known != null) return known;
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < n; i++) {
      if ((used & (1 << i)) != 0) continue;
      int taken = values[turn % 2][i];
      int reply = d(used | (1 << i), turn + 1);
      best = Math.max(best, taken - reply);
    }
    memo[used] = best;
    return best;
  }
}
