// Give each heap its Grundy value, and XOR them.
// O(h^2 + n) time for n heaps of up to h, O(h) space.
import java.util.HashSet;
import java.util.Set;

class Solution {
  public boolean nimGame(int[] heaps) {
    int h = 0;
    for (int heap : heaps) h = Math.max(h, heap);
    // Change takes to solve another heap game.
    int[] takes = new int[h];
    for (int i = 0; i < h; i++) takes[i] = i + 1;

    int[] dp = grundyValues(h, takes);
    int xor = 0;
    for (int heap : heaps) xor ^= dp[heap];
    return xor != 0;
  }

  // Each is the smallest value no move leads to.
  private int[] grundyValues(int h, int[] takes) {
    int[] dp = new int[h + 1];
    for (int left = 1; left <= h; left++) {
      Set<Integer> seen = new HashSet<>();
      for (int take : takes) {
        if (take <= left) seen.add(dp[left - take]);
      }
      int least = 0;
      while (seen.contains(least)) least++;
      dp[left] = least;
    }
    return dp;
  }
}
