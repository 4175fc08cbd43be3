// Fill a table, last stone first.
// O(n) time, O(n) space.
#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  string stoneGameIII(vector<int>& stoneValue) {
    int n = stoneValue.size();
    // dp[n] stays 0: nothing is left to take.
    vector<int> dp(n + 1);

    for (int i = n - 1; i >= 0; i--) {
      int best = INT_MIN;
      int taken = 0;
      for (int k = 1; k <= 3 && i + k <= n; k++) {
        taken += stoneValue[i + k - 1];
        int reply = dp[i + k];
        best = max(best, taken - reply);
      }
      dp[i] = best;
    }

    int lead = dp[0];
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }
};
