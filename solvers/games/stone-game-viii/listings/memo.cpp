// Try every merge. O(n^2) time, O(n) space.
#include <algorithm>
#include <climits>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVIII(vector<int>& stones) {
    n = stones.size();
    prefix.assign(n + 1, 0);
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    memo.assign(n, nullopt);
    return d(1);
  }

private:
  int n;
  vector<int> prefix;
  vector<optional<int>> memo;

  // Lead of the player to move, in state i.
  int d(int i) {
    if (i == n) return 0;
    optional<int> known = memo[i];
    if (known.has_value()) return *known;
    int best = INT_MIN;
    for (int j = i + 1; j <= n; j++) {
      int reply = d(j);
      best = max(best, prefix[j] - reply);
    }
    memo[i] = best;
    return best;
  }
};
