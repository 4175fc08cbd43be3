// Give each heap its Grundy value, and XOR them.
// O(h^2 + n) time for n heaps of up to h, O(h) space.
#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
  bool nimGame(vector<int>& heaps) {
    int h = *max_element(heaps.begin(), heaps.end());
    // Change takes to solve another heap game.
    vector<int> takes(h);
    iota(takes.begin(), takes.end(), 1);

    vector<int> dp = grundyValues(h, takes);
    int nimSum = 0;
    for (int heap : heaps) nimSum ^= dp[heap];
    return nimSum != 0;
  }

private:
  // Each is the smallest value no move leads to.
  vector<int> grundyValues(int h, vector<int>& takes) {
    vector<int> dp(h + 1);
    for (int left = 1; left <= h; left++) {
      unordered_set<int> seen;
      for (int take : takes) {
        if (take <= left) seen.insert(dp[left - take]);
      }
      int least = 0;
      while (seen.count(least)) least++;
      dp[left] = least;
    }
    return dp;
  }
};
