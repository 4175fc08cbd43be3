# Solve each set once. O(2^n n) time, O(2^n) space.
from functools import cache
from math import inf


class Solution:
    def stoneGameVI(
        self,
        aliceValues: list[int],
        bobValues: list[int],
    ) -> int:
        n = len(aliceValues)
        values = [aliceValues, bobValues]

        # Lead of the player to move. Bit i is stone i.
        @cache
        def d(used: int, turn: int) -> float:
            if turn == n:
                return 0
            best = -inf
            for i in range(n):
                if used & (1 << i):
                    continue
                taken = values[turn % 2][i]
                reply = d(used | (1 << i), turn + 1)
                best = max(best, taken - reply)
            return best

        lead = d(0, 0)
        return (lead > 0) - (lead < 0)
