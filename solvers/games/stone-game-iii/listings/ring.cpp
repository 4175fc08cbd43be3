// Keep only the cells still needed.
// O(n) time, O(1) space.
#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
  string stoneGameIII(vector<int>& stoneValue) {
    int n = stoneValue.size();
    // The lead from stone i on lives in slot i % 4.
    int ring[4] = {0, 0, 0, 0};

    for (int i = n - 1; i >= 0; i--) {
      int best = INT_MIN;
      int taken = 0;
      for (int k = 1; k <= 3 && i + k <= n; k++) {
        taken += stoneValue[i + k - 1];
        int reply = ring[(i + k) % 4];
        best = max(best, taken - reply);
      }
      ring[i % 4] = best;
    }

    int lead = ring[0];
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }
};
