# Fill a table, last pile first.
# O(n^3) time, O(n^2) space.
class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in reversed(range(n)):
            suffix[i] = suffix[i + 1] + piles[i]

        # Row n stays 0: nothing is left to take.
        dp = [[0] * (n + 1) for _ in range(n + 1)]

        for i in reversed(range(n)):
            for m in range(1, n + 1):
                best = 0
                most = min(2 * m, n - i)
                for x in range(1, most + 1):
                    reply = dp[i + x][max(m, x)]
                    best = max(best, suffix[i] - reply)
                dp[i][m] = best
        return dp[0][1]
