// Try every cut. O(n^3) time, O(n^2) space.
class Solution {
  private int[] prefix;
  private Integer[][] memo;

  public int stoneGameV(int[] stoneValue) {
    int n = stoneValue.length;
    prefix = new int[n + 1];
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stoneValue[k];
    }
    memo = new Integer[n][n];
    return f(0, n - 1);
  }

  // The most Alice can score from left..right.
  private int f(int left, int right) {
    if (left == right) return 0;
    Integer known = memo[left][right];
    if (known != null) return known;
    int total = prefix[right + 1] - prefix[left];
    int best = 0;
    for (int cut = left; cut < right; cut++) {
      int front = prefix[cut + 1] - prefix[left];
      int back = total - front;
      if (front <= back) {
        int score = front + f(left, cut);
        best = Math.max(best, score);
      }
      if (back <= front) {
        int score = back + f(cut + 1, right);
        best = Math.max(best, score);
      }
    }
    memo[left][right] = best;
    return best;
  }
}
