// Win by the even-or-odd plan: O(n) time, O(1) space.
// If the plan does not apply, use DP in O(n^2) time.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool stoneGame(vector<int>& piles) {
    int n = piles.size();
    int even = 0;
    int odd = 0;
    for (int i = 0; i < n; i++) {
      if (i % 2 == 0) even += piles[i];
      else odd += piles[i];
    }
    if (n % 2 == 0 && even != odd) return true;

    vector<int> dp(n + 1);
    for (int length = 1; length <= n; length++) {
      for (int left = 0; left + length <= n; left++) {
        int right = left + length - 1;
        int takeLeft = piles[left] - dp[left + 1];
        int takeRight = piles[right] - dp[left];
        dp[left] = max(takeLeft, takeRight);
      }
    }
    return dp[0] > 0;
  }
};
