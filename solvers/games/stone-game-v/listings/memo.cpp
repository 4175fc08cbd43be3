// Try every cut. O(n^3) time, O(n^2) space.
#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameV(vector<int>& stoneValue) {
    int n = stoneValue.size();
    prefix.assign(n + 1, 0);
    for (int k = 0; k < n; k++) {
      prefix[k + 1] = prefix[k] + stoneValue[k];
    }
    memo.assign(n, vector<optional<int>>(n));
    return f(0, n - 1);
  }

private:
  vector<int> prefix;
  vector<vector<optional<int>>> memo;

  // The most Alice can score from left..right.
  int f(int left, int right) {
    if (left == right) return 0;
    optional<int> known = memo[left][right];
    if (known.has_value()) return *known;
    int total = prefix[right + 1] - prefix[left];
    int best = 0;
    for (int cut = left; cut < right; cut++) {
      int front = prefix[cut + 1] - prefix[left];
      int back = total - front;
      if (front <= back) {
        int score = front + f(left, cut);
        best = max(best, score);
      }
      if (back <= front) {
        int score = back + f(cut + 1, right);
        best = max(best, score);
      }
    }
    memo[left][right] = best;
    return best;
  }
};
