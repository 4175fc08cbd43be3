# Fill a table, last row first.
# O(n^2) time, O(n^2) space.
class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        # dp[left][left] stays 0: no stone would remain.
        dp = [[0] * n for _ in range(n)]

        for left in reversed(range(n - 1)):
            total = stones[left]
            for right in range(left + 1, n):
                total += stones[right]
                rest = total - stones[left]
                take_left = rest - dp[left + 1][right]
                rest = total - stones[right]
                take_right = rest - dp[left][right - 1]
                best = max(take_left, take_right)
                dp[left][right] = best
        return dp[0][n - 1]
