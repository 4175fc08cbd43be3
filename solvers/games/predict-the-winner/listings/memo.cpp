// Solve each range once. O(n^2) time, O(n^2) space.
#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    this->nums = nums;
    int n = nums.size();
    memo.assign(n, vector<optional<int>>(n));
    return d(0, n - 1) >= 0;
  }

private:
  vector<int> nums;
  vector<vector<optional<int>>> memo;

  // Lead of the player to move, on left..right.
  int d(int left, int right) {
    if (left == right) return nums[left];
    optional<int> known = memo[left][right];
    if (known.has_value()) return *known;
    int takeLeft = nums[left] - d(left + 1, right);
    int takeRight = nums[right] - d(left, right - 1);
    int best = max(takeLeft, takeRight);
    memo[left][right] = best;
    return best;
  }
};
