// Solve each range once. O(n^2) time, O(n^2) space.
#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVII(vector<int>& stones) {
    this->stones = stones;
    int n = stones.size();
    prefix.assign(n + 1, 0);
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    memo.assign(n, vector<optional<int>>(n));
    return d(0, n - 1);
  }

private:
  vector<int> stones;
  vector<int> prefix;
  vector<vector<optional<int>>> memo;

  // Lead of the player to move, on left..right.
  int d(int left, int right) {
    if (left == right) return 0;
    optional<int> known = memo[left][right];
    if (known.has_value()) return *known;
    int total = prefix[right + 1] - prefix[left];
    int rest = total - stones[left];
    int takeLeft = rest - d(left + 1, right);
    rest = total - stones[right];
    int takeRight = rest - d(left, right - 1);
    int best = max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }
};
