// Sort by combined value: Alice's value plus Bob's.
// O(n log n) time, O(n) space.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameVI(vector<int>& aliceValues,
                  vector<int>& bobValues) {
    int n = aliceValues.size();
    vector<int> combined(n);
    vector<int> order(n);
    for (int i = 0; i < n; i++) {
      combined[i] = aliceValues[i] + bobValues[i];
      order[i] = i;
    }
    sort(order.begin(), order.end(), [&](int i, int j) {
      return combined[i] > combined[j];
    });

    int lead = 0;
    for (int turn = 0; turn < n; turn++) {
      int i = order[turn];
      if (turn % 2 == 0) lead += aliceValues[i];
      else lead -= bobValues[i];
    }
    return (lead > 0) - (lead < 0);
  }
};
