// Fill a table, last state first.
// O(n^2) time, O(n) space.
class Solution {
  public int stoneGameVIII(int[] stones) {
    int n = stones.length;
    int[] prefix = new int[n + 1];
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    // dp[n] stays 0: one stone is left.
    int[] dp = new int[n + 1];

    for (int i = n - 1; i >= 1; i--) {
      int best = Integer.MIN_VALUE;
      for (int j = i + 1; j <= n; j++) {
        int reply = dp[j];
        best = Math.max(best, prefix[j] - reply);
      }
      dp[i] = best;
    }
    return dp[1];
  }
}
