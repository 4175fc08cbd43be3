// Find each best move in two sliding windows.
// O(n^2) time, O(n^2) space.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
  public int stoneGameII(int[] piles) {
    int n = piles.length;
    int[] suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    int width = n / 2 + 2;
    int[][] dp = new int[n][width];
    SlidingMin[] columns = new SlidingMin[width];
    Arrays.setAll(columns, m -> new SlidingMin());

    for (int i = n - 1; i >= 0; i--) {
      int left = n - i;
      SlidingMin diagonal = new SlidingMin();
      // No game reaches pile i with a larger m.
      for (int m = 1; 2 * m - 2 <= i; m++) {
        SlidingMin column = columns[m];
        if (2 * m >= left) {
          dp[i][m] = suffix[i];
        } else {
          for (int x = 2 * m - 1; x <= 2 * m; x++) {
            diagonal.add(x, dp[i + x][x]);
          }
          int keepM = column.minFrom(left - m);
          int raiseM = diagonal.minFrom(m + 1);
          int reply = Math.min(keepM, raiseM);
          dp[i][m] = suffix[i] - reply;
        }
        column.add(left, dp[i][m]);
      }
    }
    return dp[0][1];
  }
}

// A monotone queue: values increase from the front.
class SlidingMin {
  final Deque<Integer> keys = new ArrayDeque<>();
  final Deque<Integer> values = new ArrayDeque<>();

  void add(int key, int value) {
    while (!values.isEmpty()) {
      if (values.getLast() < value) break;
      keys.removeLast();
      values.removeLast();
    }
    keys.addLast(key);
    values.addLast(value);
  }

  int minFrom(int firstKey) {
    while (keys.getFirst() < firstKey) {
      keys.removeFirst();
      values.removeFirst();
    }
    return values.getFirst();
  }
}
