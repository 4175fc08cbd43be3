#include <algorithm>
#include <map>
using namespace std;

class Solution {
  map<int, bool> memo;

public:
  // Does the player to move win, with s left?
  bool canWin(int s) {
    if (s == 0) return false;
    if (memo.count(s)) return memo[s];
    for (int k = 1; k <= min(3, s); k++) {
      if (!canWin(s - k)) return memo[s] = true;
    }
    return memo[s] = false;
  }
};
