// Fill a table, last pile first.
// O(n^3) time, O(n^2) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameII(vector<int>& piles) {
    int n = piles.size();
    vector<int> suffix(n + 1);
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    // Row n stays 0: nothing is left to take.
    vector<vector<int>> dp(n + 1, vector<int>(n + 1));

    for (int i = n - 1; i >= 0; i--) {
      for (int m = 1; m <= n; m++) {
        int best = 0;
        for (int x = 1; x <= 2 * m && i + x <= n; x++) {
          int reply = dp[i + x][max(m, x)];
          best = max(best, suffix[i] - reply);
        }
        dp[i][m] = best;
      }
    }
    return dp[0][1];
  }
};
