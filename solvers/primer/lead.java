class Solution {
  private Integer[] memo;

  public int lead(int[] row) {
    memo = new Integer[row.length];
    return d(row, 0);
  }

  // Lead of the player to move, from stone i on.
  private int d(int[] row, int i) {
    if (i == row.length) return 0;
    if (memo[i] != null) return memo[i];
    int best = Integer.MIN_VALUE, points = 0;
    int end = Math.min(i + 3, row.length);
    for (int j = i; j < end; j++) {
      points += row[j];
      int reply = d(row, j + 1);
      best = Math.max(best, points - reply);
    }
    return memo[i] = best;
  }
}
