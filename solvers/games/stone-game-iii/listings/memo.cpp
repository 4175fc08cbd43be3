// Solve each index once. O(n) time, O(n) space.
#include <algorithm>
#include <climits>
#include <optional>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  string stoneGameIII(vector<int>& stoneValue) {
    this->stoneValue = stoneValue;
    n = stoneValue.size();
    memo.assign(n, nullopt);

    int lead = d(0);
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }

private:
  vector<int> stoneValue;
  int n;
  vector<optional<int>> memo;

  // Lead of the player to move, from stone i on.
  int d(int i) {
    if (i == n) return 0;
    if (memo[i].has_value()) return *memo[i];
    int best = INT_MIN;
    int taken = 0;
    for (int k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      int reply = d(i + k);
      best = max(best, taken - reply);
    }
    memo[i] = best;
    return best;
  }
};
