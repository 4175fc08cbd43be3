# Solve each index once. O(n) time, O(n) space.
from math import inf


class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)
        memo: dict[int, float] = {}

        # Lead of the player to move, from stone i on.
        def d(i: int) -> float:
            if i == n:
                return 0
            if i in memo:
                return memo[i]
            best = -inf
            taken = 0
            for k in range(1, min(3, n - i) + 1):
                taken += stoneValue[i + k - 1]
                reply = d(i + k)
                best = max(best, taken - reply)
            memo[i] = best
            return best

        lead = d(0)
        if lead > 0:
            return "Alice"
        return "Bob" if lead < 0 else "Tie"
