// Try every move, and solve each position once.
// n heaps of up to h have O((h + 1)^n) positions.
#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
  bool nimGame(vector<int>& heaps) {
    return wins(heaps);
  }

private:
  map<vector<int>, bool> memo;

  bool wins(const vector<int>& sizes) {
    // The order of the heaps makes no difference.
    vector<int> key = sizes;
    sort(key.begin(), key.end());
    auto known = memo.find(key);
    if (known != memo.end()) return known->second;
    bool best = false;
    for (size_t i = 0; i < sizes.size(); i++) {
      for (int left = 0; left < sizes[i]; left++) {
        vector<int> after = sizes;
        after[i] = left;
        best = best || !wins(after);
      }
    }
    memo[key] = best;
    return best;
  }
};
