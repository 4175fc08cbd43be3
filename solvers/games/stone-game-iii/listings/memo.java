// Solve each index once. O(n) time, O(n) space.
class Solution {
  private int[] stoneValue;
  private int n;
  private Integer[] memo;

  public String stoneGameIII(int[] stoneValue) {
    this.stoneValue = stoneValue;
    n = stoneValue.length;
    memo = new Integer[n];

    int lead = d(0);
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }

  // Lead of the player to move, from stone i on.
  private int d(int i) {
    if (i == n) return 0;
    if (memo[i] != null) return memo[i];
    int best = Integer.MIN_VALUE;
    int taken = 0;
    for (int k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      int reply = d(i + k);
      best = Math.max(best, taken - reply);
    }
    memo[i] = best;
    return best;
  }
}
