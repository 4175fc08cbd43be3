// The player to move loses exactly when the
// sizes XOR to 0.
// O(n) time for n heaps, O(1) space.
#include <vector>
using namespace std;

class Solution {
public:
  bool nimGame(vector<int>& heaps) {
    int nimSum = 0;
    for (int heap : heaps) {
      nimSum ^= heap;
    }
    return nimSum != 0;
  }
};
