// Fill a table, small heaps first.
// O(n sqrt n) time, O(n) space.
#include <vector>
using namespace std;

class Solution {
public:
  bool winnerSquareGame(int n) {
    // dp[0] stays false: there is no move to make.
    vector<bool> dp(n + 1);

    for (int left = 1; left <= n; left++) {
      bool best = false;
      for (int k = 1; k * k <= left; k++) {
        bool reply = dp[left - k * k];
        if (!reply) {
          best = true;
          break;
        }
      }
      dp[left] = best;
    }
    return dp[n];
  }
};
