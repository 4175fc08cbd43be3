// Solve each range once. O(n^2) time, O(n^2) space.
class Solution {
  private int[] stones;
  private int[] prefix;
  private Integer[][] memo;

  public int stoneGameVII(int[] stones) {
    this.stones = stones;
    int n = stones.length;
    prefix = new int[n + 1];
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    memo = new Integer[n][n];
    return d(0, n - 1);
  }

  // Lead of the player to move, on left..right.
  private int d(int left, int right) {
    if (left == right) return 0;
    Integer known = memo[left][right];
    if (known != null) return known;
    int total = prefix[right + 1] - prefix[left];
    int rest = total - stones[left];
    int takeLeft = rest - d(left + 1, right);
    rest = total - stones[right];
    int takeRight = rest - d(left, right - 1);
    int best = Math.max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }
}
