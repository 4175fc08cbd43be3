// Fill a table, last row first.
// O(n^2) time, O(n^2) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVII(vector<int>& stones) {
    int n = stones.size();
    // dp[left][left] stays 0: no stone would remain.
    vector<vector<int>> dp(n, vector<int>(n));

    for (int left = n - 2; left >= 0; left--) {
      int total = stones[left];
      for (int right = left + 1; right < n; right++) {
        total += stones[right];
        int rest = total - stones[left];
        int takeLeft = rest - dp[left + 1][right];
        rest = total - stones[right];
        int takeRight = rest - dp[left][right - 1];
        int best = max(takeLeft, takeRight);
        dp[left][right] = best;
      }
    }
    return dp[0][n - 1];
  }
};
