#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// The mover's lead, from stone i on.
int value(const vector<int>& stones, int i) {
  int n = stones.size();
  if (i == n) return 0;
  int best = INT_MIN;
  int points = 0;
  int last = min(i + 3, n);
  for (int next = i + 1; next <= last; next++) {
    points += stones[next - 1];
    best = max(best, points - value(stones, next));
  }
  return best;
}
