// Solve each state once. O(n^3) time, O(n^2) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameII(vector<int>& piles) {
    n = piles.size();
    suffix.assign(n + 1, 0);
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    // -1 means not computed: no total is negative.
    memo.assign(n, vector<int>(n + 1, -1));
    return f(0, 1);
  }

private:
  int n;
  vector<int> suffix;
  vector<vector<int>> memo;

  int f(int i, int m) {
    if (i == n) return 0;
    if (memo[i][m] != -1) return memo[i][m];
    int best = 0;
    for (int x = 1; x <= 2 * m && i + x <= n; x++) {
      int reply = f(i + x, max(m, x));
      best = max(best, suffix[i] - reply);
    }
    memo[i][m] = best;
    return best;
  }
};
