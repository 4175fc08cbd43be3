# Fill a table, small heaps first.
# O(n sqrt n) time, O(n) space.
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        # dp[0] stays false: there is no move to make.
        dp = [False] * (n + 1)

        for left in range(1, n + 1):
            best = False
            for k in range(1, isqrt(left) + 1):
                reply = dp[left - k * k]
                if not reply:
                    best = True
                    break
            dp[left] = best
        return dp[n]
