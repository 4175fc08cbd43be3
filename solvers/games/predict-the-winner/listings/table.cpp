// Fill a table, short ranges first.
// O(n^2) time, O(n^2) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    int n = nums.size();
    vector<vector<int>> dp(n, vector<int>(n));
    for (int left = 0; left < n; left++) {
      dp[left][left] = nums[left];
    }

    for (int length = 2; length <= n; length++) {
      for (int left = 0; left + length <= n; left++) {
        int right = left + length - 1;
        int takeLeft = nums[left] - dp[left + 1][right];
        int takeRight =
            nums[right] - dp[left][right - 1];
        dp[left][right] = max(takeLeft, takeRight);
      }
    }
    return dp[0][n - 1] >= 0;
  }
};
