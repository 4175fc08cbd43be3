# Fill a table, last state first.
# O(n^2) time, O(n) space.
from itertools import accumulate
from math import inf


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = [0, *accumulate(stones)]
        # dp[n] stays 0: one stone is left.
        dp: list[float] = [0] * (n + 1)

        for i in reversed(range(1, n)):
            best = -inf
            for j in range(i + 1, n + 1):
                reply = dp[j]
                best = max(best, prefix[j] - reply)
            dp[i] = best
        return int(dp[1])
