// Try every move. O(2^n) time, O(n) space.
class Solution {
  private int n;
  private int[] suffix;

  public int stoneGameII(int[] piles) {
    n = piles.length;
    suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }
    return f(0, 1);
  }

  // Total of the player to move, from pile i on.
  private int f(int i, int m) {
    if (i == n) return 0;
    int best = 0;
    for (int x = 1; x <= 2 * m && i + x <= n; x++) {
      int reply = f(i + x, Math.max(m, x));
      best = Math.max(best, suffix[i] - reply);
    }
    return best;
  }
}
