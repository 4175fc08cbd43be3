// Solve each set once. O(2^m m) time, O(2^m) space.
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  bool canIWin(int maxChoosableInteger,
               int desiredTotal) {
    m = maxChoosableInteger;
    this->desiredTotal = desiredTotal;
    if (desiredTotal == 0) return true;
    if (m * (m + 1) / 2 < desiredTotal) return false;
    memo.assign(1 << m, nullopt);
    return wins(0, 0);
  }

private:
  int m;
  int desiredTotal;
  // The key is the set, which decides the total.
  vector<optional<bool>> memo;

  // Bit k - 1 of used is set once k is picked.
  bool wins(int used, int total) {
    if (total >= desiredTotal) return false;
    optional<bool> known = memo[used];
    if (known.has_value()) return *known;
    bool best = false;
    for (int k = 1; k <= m; k++) {
      int bit = 1 << (k - 1);
      if (used & bit) continue;
      if (!wins(used | bit, total + k)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }
};
