// Try every move. O(2^n) time, O(n) space.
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
    return f(0, 1);
  }

private:
  int n;
  vector<int> suffix;

  // Total of the player to move, from pile i on.
  int f(int i, int m) {
    if (i == n) return 0;
    int best = 0;
    for (int x = 1; x <= 2 * m && i + x <= n; x++) {
      int reply = f(i + x, max(m, x));
      best = max(best, suffix[i] - reply);
    }
    return best;
  }
};
