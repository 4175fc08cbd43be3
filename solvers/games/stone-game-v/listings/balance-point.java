// Cuts before the balance point keep the front, and
// later ones the back. O(n^2) time, O(n^2) space.
class Solution {
  public int stoneGameV(int[] stoneValue) {
    int n = stoneValue.length;
    // The best front and the best back of a range.
    // Keeping one scores its sum, then its own f.
    int[] fronts = new int[n];
    int[][] backs = new int[n][n];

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
          best = Math.max(best, backs[cut + 1][right]);
        }
        int kept = total + best;
        int shorter = fronts[right - 1];
        fronts[right] = Math.max(shorter, kept);
        shorter = backs[left + 1][right];
        backs[left][right] = Math.max(shorter, kept);
      }
    }
    return best;
  }
}
