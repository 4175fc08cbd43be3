# Each loss marks the heaps that can move to it.
# O(n + L sqrt n) time for L losses, O(n) space.
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        dp = [False] * (n + 1)

        for left in range(n + 1):
            # A heap that nothing has marked is a loss.
            if dp[left]:
                continue
            for k in range(1, isqrt(n - left) + 1):
                dp[left + k * k] = True
        return dp[n]
