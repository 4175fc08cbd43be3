// Solve each set once. O(2^n n) time, O(2^n) space.
#include <algorithm>
#include <climits>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVI(vector<int>& aliceValues,
                  vector<int>& bobValues) {
    n = aliceValues.size();
    values = {aliceValues, bobValues};
    memo.assign(1 << n, nullopt);
    int lead = d(0, 0);
    return (lead > 0) - (lead < 0);
  }

private:
  int n;
  vector<vector<int>> values;
  vector<optional<int>> memo;

  // Lead of the player to move. Bit i is stone i.
  int d(int used, int turn) {
    if (turn == n) return 0;
    optional<int> known = memo[used];
    if (known.has_value()) return *known;
    int best = INT_MIN;
    for (int i = 0; i < n; i++) {
      if (used & (1 << i)) continue;
      int taken = values[turn % 2][i];
      int reply = d(used | (1 << i), turn + 1);
      best = max(best, taken - reply);
    }
    memo[used] = best;
    return best;
  }
};
