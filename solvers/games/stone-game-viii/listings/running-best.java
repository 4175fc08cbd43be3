// Stop here or go on. O(n) time, O(1) space.
class Solution {
  public int stoneGameVIII(int[] stones) {
    int n = stones.length;
    int prefix = 0;
    for (int stone : stones) prefix += stone;

    // With two stones left, you must merge both.
    int best = prefix;
    for (int i = n - 2; i >= 1; i--) {
      prefix -= stones[i + 1];
      int stopHere = prefix - best;
      best = Math.max(best, stopHere);
    }
    return best;
  }
}
