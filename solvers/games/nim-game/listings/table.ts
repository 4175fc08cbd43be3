// Fill a table, small heaps first.
// O(n) time, O(n) space.
export function canWinNim(n: number): boolean {
  // dp[0] stays false: there is no move to make.
  const dp = new Array<boolean>(n + 1).fill(false);

  for (let left = 1; left <= n; left++) {
    let best = false;
    for (let k = 1; k <= 3 && k <= left; k++) {
      const reply = dp[left - k];
      if (!reply) best = true;
    }
    dp[left] = best;
  }
  return dp[n];
}
