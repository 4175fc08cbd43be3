// Only a stone's remainder matters, so a state is
// three counts. O(n^3) time, O(n^3) space.
import java.util.HashMap;
import java.util.Map;

class Solution {
  private int n;
  private Map<String, Boolean> memo;

  public boolean stoneGameIX(int[] stones) {
    n = stones.length;
    int[] counts = new int[3];
    for (int stone : stones) counts[stone % 3]++;
    memo = new HashMap<>();
    return wins(counts[0], counts[1], counts[2], 0);
  }

  private boolean wins(
      int c0, int c1, int c2, int total) {
    // Bob wins, and it is his turn if n is odd.
    if (c0 + c1 + c2 == 0) return n % 2 == 1;
    String key = c0 + "," + c1 + "," + c2;
    Boolean known = memo.get(key);
    if (known != null) return known;
    boolean best = false;
    for (int r = 0; r < 3; r++) {
      int[] c = {c0, c1, c2};
      int after = (total + r) % 3;
      if (c[r] == 0 || after == 0) continue;
      c[r]--;
      if (!wins(c[0], c[1], c[2], after)) best = true;
    }
    memo.put(key, best);
    return best;
  }
}
