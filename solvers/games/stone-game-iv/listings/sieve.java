// Every heap that can move to a loss is a win.
// O(n + L sqrt n) time for L losses, O(n) space.
class Solution {
  public boolean winnerSquareGame(int n) {
    boolean[] dp = new boolean[n + 1];

    for (int left = 0; left <= n; left++) {
      // If it is not a win by now, it is a loss.
      if (dp[left]) continue;
      for (int k = 1; left + k * k <= n; k++) {
        dp[left + k * k] = true;
      }
    }
    return dp[n];
  }
}
