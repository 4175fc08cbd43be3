// Try every move, and solve each position once.
// n heaps of up to h have O((h + 1)^n) positions.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

class Solution {
  private Map<String, Boolean> memo = new HashMap<>();

  public boolean nimGame(int[] heaps) {
    return wins(heaps);
  }

  private boolean wins(int[] sizes) {
    // The order of the heaps makes no difference.
    int[] sorted = sizes.clone();
    Arrays.sort(sorted);
    String key = Arrays.toString(sorted);
    Boolean known = memo.get(key);
    if (known != null) return known;
    boolean best = false;
    for (int i = 0; i < sizes.length; i++) {
      for (int left = 0; left < sizes[i]; left++) {
        int[] after = sizes.clone();
        after[i] = left;
        best = best || !wins(after);
      }
    }
    memo.put(key, best);
    return best;
  }
}
