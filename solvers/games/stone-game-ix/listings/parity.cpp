// After the first move, a 0 only passes the turn and
// the rest is forced. O(n) time, O(1) space.
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
  bool stoneGameIX(vector<int>& stones) {
    int counts[3] = {0, 0, 0};
    for (int stone : stones) counts[stone % 3]++;

    auto [zeros, ones, twos] = counts;
    if (zeros % 2 == 0) return ones > 0 && twos > 0;
    return abs(ones - twos) >= 3;
  }
};
