// Minimax, passing both scores and the turn.
// O(1.84^n) time, O(n) space.
#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  string stoneGameIII(vector<int>& stoneValue) {
    this->stoneValue = stoneValue;
    n = stoneValue.size();

    int lead = play(0, 0, 0, true);
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }

private:
  vector<int> stoneValue;
  int n;

  // Alice's final score minus Bob's.
  int play(int i, int alice, int bob, bool aliceMoves) {
    if (i == n) return alice - bob;
    int best = aliceMoves ? INT_MIN : INT_MAX;
    int taken = 0;
    for (int k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      int j = i + k;
      if (aliceMoves) {
        int hers = alice + taken;
        int result = play(j, hers, bob, false);
        best = max(best, result);
      } else {
        int his = bob + taken;
        int result = play(j, alice, his, true);
        best = min(best, result);
      }
    }
    return best;
  }
};
