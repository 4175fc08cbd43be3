from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)

        @cache
        def most(i: int, m: int) -> int:
            if i == n:
                return 0
            left = sum(piles[i:])
            best = 0
            for x in range(1, min(2 * m, n - i) + 1):
                reply = most(i + x, x)
                best = max(best, left - reply)
            return best

        return most(0, 1)
