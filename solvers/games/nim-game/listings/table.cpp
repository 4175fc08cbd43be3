// Fill a table, small heaps first.
// O(n) time, O(n) space.
#include <vector>
using namespace std;

class Solution {
public:
  bool canWinNim(int n) {
    // dp[0] stays false: there is no move to make.
    vector<bool> dp(n + 1);

    for (int left = 1; left <= n; left++) {
      bool best = false;
      for (int k = 1; k <= 3 && k <= left; k++) {
        bool reply = dp[left - k];
        if (!reply) best = true;
      }
      dp[left] = best;
    }
    return dp[n];
  }
};
