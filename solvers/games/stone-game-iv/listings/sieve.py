# Every heap that can move to a loss is a win.
# O(n + L sqrt n) time for L losses, O(n) space.
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        dp = [False] * (n + 1)

        for left in range(n + 1):
            # If it is not a win by now, it is a loss.
            if dp[left]:
                continue
            for k in range(1, isqrt(n - left) + 1):
                dp[left + k * k] = True
        return dp[n]
