// Each loss marks the heaps that can move to it.
// O(n + L sqrt n) time for L losses, O(n) space.
class Solution {
  public boolean winnerSquareGame(int n) {
    boolean[] dp = new boolean[n + 1];

    for (int left = 0; left <= n; left++) {
      // A heap that nothing has marked is a loss.
      if (dp[left]) continue;
      for (int k = 1; left + k * k <= n; k++) {
        dp[left + k * k] = true;
      }
    }
    return dp[n];
  }
}
