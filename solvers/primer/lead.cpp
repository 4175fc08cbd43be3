#include <algorithm>
#include <climits>
#include <map>
#include <vector>
using namespace std;

class Solution {
  map<int, int> memo;

  // Lead of the player to move, from stone i on.
  int d(vector<int>& row, int i) {
    int n = row.size();
    if (i == n) return 0;
    if (memo.count(i)) return memo[i];
    int best = INT_MIN, points = 0;
    for (int j = i; j < min(i + 3, n); j++) {
      points += row[j];
      best = max(best, points - d(row, j + 1));
    }
    return memo[i] = best;
  }

public:
  int lead(vector<int>& row) {
    memo.clear();
    return d(row, 0);
  }
};
