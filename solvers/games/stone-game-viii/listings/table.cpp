// Fill a table, last state first.
// O(n^2) time, O(n) space.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVIII(vector<int>& stones) {
    int n = stones.size();
    vector<int> prefix(n + 1);
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stones[k];
    }
    // dp[n] stays 0: one stone is left.
    vector<int> dp(n + 1);

    for (int i = n - 1; i >= 1; i--) {
      int best = INT_MIN;
      for (int j = i + 1; j <= n; j++) {
        int reply = dp[j];
        best = max(best, prefix[j] - reply);
      }
      dp[i] = best;
    }
    return dp[1];
  }
};
