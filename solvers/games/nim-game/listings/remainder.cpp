// Leave a multiple of 4, then reply to k with 4 - k.
// O(1) time, O(1) space.
class Solution {
public:
  bool canWinNim(int n) {
    return n % 4 != 0;
  }
};
