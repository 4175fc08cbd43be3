// Each loss marks the heaps that can move to it.
// O(n + L sqrt n) time for L losses, O(n) space.
export function winnerSquareGame(n: number): boolean {
  const dp = new Array<boolean>(n + 1).fill(false);

  for (let left = 0; left <= n; left++) {
    // A heap that nothing has marked is a loss.
    if (dp[left]) continue;
    for (let k = 1; left + k * k <= n; k++) {
      dp[left + k * k] = true;
    }
  }
  return dp[n];
}
