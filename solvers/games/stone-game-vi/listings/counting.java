// Count the stones of each combined value, 2 to 200.
// O(n) time, O(1) space.
class Solution {
  public int stoneGameVI(
      int[] aliceValues, int[] bobValues) {
    int[] counts = new int[201];
    // Start as if Bob had every stone.
    int lead = 0;
    for (int i = 0; i < aliceValues.length; i++) {
      counts[aliceValues[i] + bobValues[i]]++;
      lead -= bobValues[i];
    }

    // Alice's stones add their combined values.
    int turn = 0;
    for (int combined = 200; combined > 1; combined--) {
      int count = counts[combined];
      int hers = (count + 1 - turn) / 2;
      lead += hers * combined;
      turn = (turn + count) % 2;
    }
    return Integer.signum(lead);
  }
}
