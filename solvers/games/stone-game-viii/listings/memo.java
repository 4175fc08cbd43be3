// Try every merge. O(n^2) time, O(n) space.
class Solution {
  private int n;
  private int[] prefix;
  private Integer[] memo;

  public int stoneGameVIII(int[] stones) {
    n = stones.length;
    prefix = new int[n + 1];
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    memo = new Integer[n];
    return d(1);
  }

  // Lead of the player to move, in state i.
  private int d(int i) {
    if (i == n) return 0;
    Integer known = memo[i];
    if (known != null) return known;
    int best = Integer.MIN_VALUE;
    for (int j = i + 1; j <= n; j++) {
      int reply = d(j);
      best = Math.max(best, prefix[j] - reply);
    }
    memo[i] = best;
    return best;
  }
}
