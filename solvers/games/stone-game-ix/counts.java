// Stones with one remainder play alike, so a state is
// three counts. O(n^3) time, O(n^3) space.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

class Solution {
  private int n;
  private int[] counts;
  private Map<String, Boolean> memo;

  public boolean stoneGameIX(int[] stones) {
    n = stones.length;
    counts = new int[3];
    for (int stone : stones) counts[stone % 3]++;
    memo = new HashMap<>();
    return wins(0, 0);
  }

  private boolean wins(int total, int turn) {
    // The stones ran out, so Bob wins.
    if (turn == n) return turn % 2 == 1;
    String key = Arrays.toString(counts);
    Boolean known = memo.get(key);
    if (known != null) return known;
    boolean best = false;
    for (int r = 0; r < 3; r++) {
      int after = (total + r) % 3;
      if (counts[r] == 0 || after == 0) continue;
      counts[r]--;
      if (!wins(after, turn + 1)) best = true;
      counts[r]++;
    }
    memo.put(key, best);
    return best;
  }
}
