// Fill a table, last row first.
// O(n^2) time, O(n^2) space.
class Solution {
  public int stoneGameVII(int[] stones) {
    int n = stones.length;
    // dp[left][left] stays 0: no stone would remain.
    int[][] dp = new int[n][n];

    for (int left = n - 2; left >= 0; left--) {
      int total = stones[left];
      for (int right = left + 1; right < n; right++) {
        total += stones[right];
        int rest = total - stones[left];
        int takeLeft = rest - dp[left + 1][right];
        rest = total - stones[right];
        int takeRight = rest - dp[left][right - 1];
        int best = Math.max(takeLeft, takeRight);
        dp[left][right] = best;
      }
    }
    return dp[0][n - 1];
  }
}
