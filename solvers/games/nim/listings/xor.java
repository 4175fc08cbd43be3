// The player to move loses exactly when the
// sizes XOR to 0.
// O(n) time for n heaps, O(1) space.
class Solution {
  public boolean nimGame(int[] heaps) {
    int xor = 0;
    for (int heap : heaps) {
      xor ^= heap;
    }
    return xor != 0;
  }
}
