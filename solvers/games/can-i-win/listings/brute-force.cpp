// Try every order. O(m!) time, O(m) space.
class Solution {
public:
  bool canIWin(int maxChoosableInteger,
               int desiredTotal) {
    m = maxChoosableInteger;
    this->desiredTotal = desiredTotal;
    if (desiredTotal == 0) return true;
    if (m * (m + 1) / 2 < desiredTotal) return false;
    return wins(0, 0);
  }

private:
  int m;
  int desiredTotal;

  // Bit k - 1 of used is set once k is picked.
  bool wins(int used, int total) {
    if (total >= desiredTotal) return false;
    for (int k = 1; k <= m; k++) {
      int bit = 1 << (k - 1);
      if (used & bit) continue;
      if (!wins(used | bit, total + k)) return true;
    }
    return false;
  }
};
