// Stop here or go on. O(n) time, O(1) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVIII(vector<int>& stones) {
    int n = stones.size();
    int prefix = 0;
    for (int stone : stones) prefix += stone;

    // With two stones left, you must merge both.
    int best = prefix;
    for (int i = n - 2; i >= 1; i--) {
      prefix -= stones[i + 1];
      int stopHere = prefix - best;
      best = max(best, stopHere);
    }
    return best;
  }
};
