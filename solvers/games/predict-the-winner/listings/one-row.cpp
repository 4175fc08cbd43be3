// Keep only the latest diagonal.
// O(n^2) time, O(n) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    int n = nums.size();
    // One lead per left end. Ranges start empty.
    vector<int> dp(n + 1);

    for (int length = 1; length <= n; length++) {
      for (int left = 0; left + length <= n; left++) {
        int right = left + length - 1;
        int takeLeft = nums[left] - dp[left + 1];
        int takeRight = nums[right] - dp[left];
        dp[left] = max(takeLeft, takeRight);
      }
    }
    return dp[0] >= 0;
  }
};
