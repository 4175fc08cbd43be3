// Cuts before the balance point keep the front, and
// later ones the back. O(n^2) time, O(n^2) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameV(vector<int>& stoneValue) {
    int n = stoneValue.size();
    // The best front and the best back of a range.
    // Keeping one scores its sum, then its own f.
    vector<int> fronts(n);
    vector<vector<int>> backs(n, vector<int>(n));

    int best = 0;
    for (int left = n - 1; left >= 0; left--) {
      int total = stoneValue[left];
      int front = total;
      int cut = left;
      fronts[left] = backs[left][left] = total;
      for (int right = left + 1; right < n; right++) {
        total += stoneValue[right];
        // The balance point only moves right.
        while (2 * front < total) {
          cut++;
          front += stoneValue[cut];
        }
        int last = 2 * front == total ? cut : cut - 1;
        best = last >= left ? fronts[last] : 0;
        if (cut < right) {
          best = max(best, backs[cut + 1][right]);
        }
        int kept = total + best;
        fronts[right] = max(fronts[right - 1], kept);
        int shorter = backs[left + 1][right];
        backs[left][right] = max(shorter, kept);
      }
    }
    return best;
  }
};
