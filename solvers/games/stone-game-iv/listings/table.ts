// Fill a table, small heaps first.
// O(n sqrt n) time, O(n) space.
export function winnerSquareGame(n: number): boolean {
  // dp[0] stays false: there is no move to make.
  const dp = new Array<boolean>(n + 1).fill(false);

  for (let left = 1; left <= n; left++) {
    let best = false;
    for (let k = 1; k * k <= left; k++) {
      const reply = dp[left - k * k];
      if (!reply) {
        best = true;
        break;
      }
    }
    dp[left] = best;
  }
  return dp[n];
}
