#include <algorithm>
#include <climits>
#include <map>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
  map<int, int> memo;

  // Total of the player to move, from here on.
  int f(vector<int>& row, int i, int left) {
    int n = row.size();
    if (i == n) return 0;
    if (memo.count(i)) return memo[i];
    int best = INT_MIN, rest = left;
    for (int j = i; j < min(i + 3, n); j++) {
      rest -= row[j];
      best = max(best, left - f(row, j + 1, rest));
    }
    return memo[i] = best;
  }

public:
  int total(vector<int>& row) {
    memo.clear();
    return f(row, 0, reduce(row.begin(), row.end()));
  }
};
