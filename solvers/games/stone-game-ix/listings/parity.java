// After the first move, a 0 only passes the turn and
// the rest is forced. O(n) time, O(1) space.
class Solution {
  public boolean stoneGameIX(int[] stones) {
    int[] counts = new int[3];
    for (int stone : stones) counts[stone % 3]++;

    int zeros = counts[0];
    int ones = counts[1];
    int twos = counts[2];
    if (zeros % 2 == 0) return ones > 0 && twos > 0;
    return Math.abs(ones - twos) >= 3;
  }
}
