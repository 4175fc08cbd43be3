// Try both ends at every turn. O(2^n) time, O(n) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    this->nums = nums;
    return d(0, nums.size() - 1) >= 0;
  }

private:
  vector<int> nums;

  // Lead of the player to move, on left..right.
  int d(int left, int right) {
    if (left == right) return nums[left];
    int takeLeft = nums[left] - d(left + 1, right);
    int takeRight = nums[right] - d(left, right - 1);
    return max(takeLeft, takeRight);
  }
};
