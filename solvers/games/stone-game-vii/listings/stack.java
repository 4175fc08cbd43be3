// The answer is the sum of Bob's stones, so each
// player wants small ones. Solve Game I on the negated
// row, by T. Idziaszek's rule. O(n) time, O(n) space.
class Solution {
  public int stoneGameVII(int[] stones) {
    int total = 0;
    int[] stack = new int[stones.length];
    int size = 0;
    for (int stone : stones) {
      total += stone;
      int z = -stone;
      // A peak x <= y >= z acts like x - y + z.
      while (size >= 2) {
        int x = stack[size - 2];
        int y = stack[size - 1];
        if (x > y || y < z) break;
        size -= 2;
        z = x - y + z;
      }
      stack[size++] = z;
    }

    // With no peak left, the larger end is best.
    int lead = 0;
    int left = 0;
    int right = size - 1;
    for (int turn = 0; turn < size; turn++) {
      int taken = Math.max(stack[left], stack[right]);
      if (taken == stack[left]) left++;
      else right--;
      lead += turn % 2 == 0 ? taken : -taken;
    }
    return (total + lead) / 2;
  }
}
