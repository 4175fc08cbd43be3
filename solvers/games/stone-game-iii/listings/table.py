# Fill a table, last stone first. O(n) time, O(n) space.
from math import inf


class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)
        # dp[n] stays 0: nothing is left to take.
        dp: list[float] = [0] * (n + 1)

        for i in reversed(range(n)):
            best = -inf
            taken = 0
            for k in range(1, min(3, n - i) + 1):
                taken += stoneValue[i + k - 1]
                reply = dp[i + k]
                best = max(best, taken - reply)
            dp[i] = best

        lead = dp[0]
        if lead > 0:
            return "Alice"
        return "Bob" if lead < 0 else "Tie"
