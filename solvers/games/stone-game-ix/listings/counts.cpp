// Only a stone's remainder matters, so a state is
// three counts. O(n^3) time, O(n^3) space.
#include <array>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
  bool stoneGameIX(vector<int>& stones) {
    n = stones.size();
    int counts[3] = {0, 0, 0};
    for (int stone : stones) counts[stone % 3]++;
    memo.clear();
    return wins(counts[0], counts[1], counts[2], 0);
  }

private:
  int n;
  map<array<int, 3>, bool> memo;

  bool wins(int c0, int c1, int c2, int total) {
    // Bob wins, and it is his turn if n is odd.
    if (c0 + c1 + c2 == 0) return n % 2 == 1;
    array<int, 3> key = {c0, c1, c2};
    auto known = memo.find(key);
    if (known != memo.end()) return known->second;
    bool best = false;
    for (int r = 0; r < 3; r++) {
      int c[3] = {c0, c1, c2};
      int after = (total + r) % 3;
      if (c[r] == 0 || after == 0) continue;
      c[r]--;
      if (!wins(c[0], c[1], c[2], after)) best = true;
    }
    memo[key] = best;
    return best;
  }
};
