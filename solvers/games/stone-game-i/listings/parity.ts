// Win by the even-or-odd plan: O(n) time, O(1) space.
// If the plan does not apply, use DP in O(n^2) time.
export function stoneGame(piles: number[]): boolean {
  const n = piles.length;
  let even = 0;
  let odd = 0;
  for (let i = 0; i < n; i++) {
    if (i % 2 === 0) even += piles[i];
    else odd += piles[i];
  }
  if (n % 2 === 0 && even !== odd) return true;

  const dp = new Array<number>(n + 1).fill(0);
  for (let length = 1; length <= n; length++) {
    for (let left = 0; left + length <= n; left++) {
      const right = left + length - 1;
      const takeLeft = piles[left] - dp[left + 1];
      const takeRight = piles[right] - dp[left];
      dp[left] = Math.max(takeLeft, takeRight);
    }
  }
  return dp[0] > 0;
}
