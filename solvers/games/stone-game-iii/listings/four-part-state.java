// Minimax, passing both scores and the turn.
// O(1.84^n) time, O(n) space.
class Solution {
  private int[] stoneValue;
  private int n;

  public String stoneGameIII(int[] stoneValue) {
    this.stoneValue = stoneValue;
    n = stoneValue.length;

    int lead = play(0, 0, 0, true);
    if (lead > 0) return "Alice";
    return lead < 0 ? "Bob" : "Tie";
  }

  // Alice's final score minus Bob's.
  private int play(
      int i, int alice, int bob, boolean aliceMoves) {
    if (i == n) return alice - bob;
    int best = aliceMoves
        ? Integer.MIN_VALUE
        : Integer.MAX_VALUE;
    int taken = 0;
    for (int k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      int j = i + k;
      if (aliceMoves) {
        int hers = alice + taken;
        int result = play(j, hers, bob, false);
        best = Math.max(best, result);
      } else {
        int his = bob + taken;
        int result = play(j, alice, his, true);
        best = Math.min(best, result);
      }
    }
    return best;
  }
}
