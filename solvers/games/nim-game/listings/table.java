// Fill a table, small heaps first.
// O(n) time, O(n) space.
class Solution {
  public boolean canWinNim(int n) {
    // dp[0] stays false: there is no move to make.
    boolean[] dp = new boolean[n + 1];

    for (int left = 1; left <= n; left++) {
      boolean best = false;
      for (int k = 1; k <= 3 && k <= left; k++) {
        boolean reply = dp[left - k];
        if (!reply) best = true;
      }
      dp[left] = best;
    }
    return dp[n];
  }
}
