# Solve each set once. O(2^n n) time, O(2^n) space.
from functools import cache


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        n = len(stones)

        # Bit i of used is set once stone i is taken.
        @cache
        def wins(used: int, total: int) -> bool:
            # The last move made a multiple of 3.
            if used != 0 and total % 3 == 0:
                return True
            # Bob wins, and it is his turn if n is odd.
            if used == (1 << n) - 1:
                return n % 2 == 1
            for i in range(n):
                if used & (1 << i):
                    continue
                after = total + stones[i]
                if not wins(used | (1 << i), after):
                    return True
            return False

        return wins(0, 0)
