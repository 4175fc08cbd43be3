// Try every move. O(1.63^n) time, O(n) space.
class Solution {
public:
  bool canWinNim(int n) { return wins(n); }

private:
  // Does the player to move win with this heap?
  bool wins(int left) {
    for (int k = 1; k <= 3 && k <= left; k++) {
      if (!wins(left - k)) return true;
    }
    return false;
  }
};
