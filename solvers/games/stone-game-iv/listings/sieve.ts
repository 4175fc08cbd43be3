// Every heap that can move to a loss is a win.
// O(n + L sqrt n) time for L losses, O(n) space.
export function winnerSquareGame(n: number): boolean {
  const dp = new Array<boolean>(n + 1).fill(false);

  for (let left = 0; left <= n; left++) {
    // If it is not a win by now, it is a loss.
    if (dp[left]) continue;
    for (let k = 1; left + k * k <= n; k++) {
      dp[left + k * k] = true;
    }
  }
  return dp[n];
}
