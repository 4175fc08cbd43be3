class Solution {
  private Boolean[] memo;

  public boolean canWin(int n) {
    memo = new Boolean[n + 1];
    return wins(n);
  }

  // Does the player to move win, with s left?
  private boolean wins(int s) {
    if (s == 0) return false;
    if (memo[s] != null) return memo[s];
    for (int k = 1; k <= Math.min(3, s); k++) {
      if (!wins(s - k)) return memo[s] = true;
    }
    return memo[s] = false;
  }
}
