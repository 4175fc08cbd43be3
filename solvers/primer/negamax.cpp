#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

// Lead of the player to move, from stone i on.
int value(const vector<int>& row, int i) {
  int n = row.size();
  if (i == n) return 0;
  int best = INT_MIN;
  int points = 0;
  for (int j = i; j < min(i + 3, n); j++) {
    points += row[j];
    int worth = points - value(row, j + 1);
    best = max(best, worth);
  }
  return best;
}
