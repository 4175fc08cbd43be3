// Stones with one remainder play alike, so a state is
// three counts. O(n^3) time, O(n^3) space.
#include <array>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
  bool stoneGameIX(vector<int>& stones) {
    n = stones.size();
    counts = {0, 0, 0};
    for (int stone : stones) counts[stone % 3]++;
    memo.clear();
    return wins(0, 0);
  }

private:
  int n;
  array<int, 3> counts;
  map<array<int, 3>, bool> memo;

  bool wins(int total, int turn) {
    // The stones ran out, so Bob wins.
    if (turn == n) return turn % 2 == 1;
    auto known = memo.find(counts);
    if (known != memo.end()) return known->second;
    bool best = false;
    for (int r = 0; r < 3; r++) {
      int after = (total + r) % 3;
      if (counts[r] == 0 || after == 0) continue;
      counts[r]--;
      if (!wins(after, turn + 1)) best = true;
      counts[r]++;
    }
    memo[counts] = best;
    return best;
  }
};
