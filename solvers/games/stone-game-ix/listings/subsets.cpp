// Solve each set once. O(2^n n) time, O(2^n) space.
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  bool stoneGameIX(vector<int>& stones) {
    this->stones = stones;
    n = stones.size();
    memo.assign(1 << n, nullopt);
    return wins(0, 0);
  }

private:
  int n;
  vector<int> stones;
  vector<optional<bool>> memo;

  // Bit i of used is set once stone i is taken.
  bool wins(int used, int total) {
    // The last move made a multiple of 3, and lost.
    if (used != 0 && total % 3 == 0) return true;
    // Bob wins, and it is his turn if n is odd.
    if (used == (1 << n) - 1) return n % 2 == 1;
    optional<bool> known = memo[used];
    if (known.has_value()) return *known;
    bool best = false;
    for (int i = 0; i < n; i++) {
      if (used & (1 << i)) continue;
      int after = total + stones[i];
      if (!wins(used | (1 << i), after)) {
        best = true;
        break;
      }
    }
    memo[used] = best;
    return best;
  }
};
