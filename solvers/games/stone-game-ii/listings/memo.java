// Solve each state once. O(n^3) time, O(n^2) space.
import java.util.Arrays;

class Solution {
  private int n;
  private int[] suffix;
  private int[][] memo;

  public int stoneGameII(int[] piles) {
    n = piles.length;
    suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    // -1 means not computed: no total is negative.
    memo = new int[n][n + 1];
    for (int[] row : memo) Arrays.fill(row, -1);
    return f(0, 1);
  }

  private int f(int i, int m) {
    if (i == n) return 0;
    if (memo[i][m] != -1) return memo[i][m];
    int best = 0;
    for (int x = 1; x <= 2 * m && i + x <= n; x++) {
      int reply = f(i + x, Math.max(m, x));
      best = Math.max(best, suffix[i] - reply);
    }
    memo[i][m] = best;
    return best;
  }
}
