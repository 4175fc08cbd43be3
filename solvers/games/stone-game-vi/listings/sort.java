// Sort by combined value: Alice's value plus Bob's.
// O(n log n) time, O(n) space.
import java.util.Arrays;

class Solution {
  public int stoneGameVI(
      int[] aliceValues, int[] bobValues) {
    int n = aliceValues.length;
    int[] combined = new int[n];
    Integer[] order = new Integer[n];
    for (int i = 0; i < n; i++) {
      combined[i] = aliceValues[i] + bobValues[i];
      order[i] = i;
    }
    Arrays.sort(order, (i, j) ->
        combined[j] - combined[i]);

    int lead = 0;
    for (int turn = 0; turn < n; turn++) {
      int i = order[turn];
      if (turn % 2 == 0) lead += aliceValues[i];
      else lead -= bobValues[i];
    }
    return Integer.signum(lead);
  }
}
