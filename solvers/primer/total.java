import java.util.Arrays;

class Solution {
  private Integer[] memo;

  public int total(int[] row) {
    memo = new Integer[row.length];
    return f(row, 0, Arrays.stream(row).sum());
  }

  // Total of the player to move, from here on.
  private int f(int[] row, int i, int left) {
    if (i == row.length) return 0;
    if (memo[i] != null) return memo[i];
    int best = Integer.MIN_VALUE, rest = left;
    int end = Math.min(i + 3, row.length);
    for (int j = i; j < end; j++) {
      rest -= row[j];
      int reply = f(row, j + 1, rest);
      best = Math.max(best, left - reply);
    }
    return memo[i] = best;
  }
}
