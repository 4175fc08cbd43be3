// Fill a table, last stone first.
// O(n) time, O(n) space.
class Solution {
  public String stoneGameIII(int[] stoneValue) {
    int n = stoneValue.length;
    // dp[n] stays 0: nothing is left to take.
    int[] dp = new int[n + 1];

    for (int i = n - 1; i >= 0; i--) {
      int best = Integer.MIN_VALUE;
      int taken = 0;
      for (int k = 1; k <= 3 && i + k <= n; k++) {
        taken += stoneValue[i + k - 1];
        int reply = dp[i + k];
        best = Math.max(best, taken - reply);
      }
      dp[i] = best;
    }

    int lead = dp[0];
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }
}
