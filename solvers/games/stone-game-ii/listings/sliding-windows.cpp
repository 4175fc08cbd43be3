// Find each best move in two sliding windows.
// O(n^2) time, O(n^2) space.
#include <algorithm>
#include <deque>
#include <vector>
using namespace std;

// A monotone queue: values increase from the front.
class SlidingMin {
public:
  void add(int key, int value) {
    while (!values.empty()) {
      if (values.back() < value) break;
      keys.pop_back();
      values.pop_back();
    }
    keys.push_back(key);
    values.push_back(value);
  }

  int minFrom(int firstKey) {
    while (keys.front() < firstKey) {
      keys.pop_front();
      values.pop_front();
    }
    return values.front();
  }

private:
  deque<int> keys, values;
};

class Solution {
public:
  int stoneGameII(vector<int>& piles) {
    int n = piles.size();
    vector<int> suffix(n + 1);
    for (int i = n - 1; i >= 0; i--) {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    int width = n / 2 + 2;
    vector<vector<int>> dp(n, vector<int>(width));
    vector<SlidingMin> columns(width);

    for (int i = n - 1; i >= 0; i--) {
      int left = n - i;
      SlidingMin diagonal;
      // No game reaches pile i with a larger m.
      for (int m = 1; 2 * m - 2 <= i; m++) {
        SlidingMin& column = columns[m];
        if (2 * m >= left) {
          dp[i][m] = suffix[i];
        } else {
          for (int x = 2 * m - 1; x <= 2 * m; x++) {
            diagonal.add(x, dp[i + x][x]);
          }
          int keepM = column.minFrom(left - m);
          int raiseM = diagonal.minFrom(m + 1);
          int reply = min(keepM, raiseM);
          dp[i][m] = suffix[i] - reply;
        }
        column.add(left, dp[i][m]);
      }
    }
    return dp[0][1];
  }
};
