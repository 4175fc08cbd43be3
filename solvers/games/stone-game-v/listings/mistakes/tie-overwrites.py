from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        sums = [0, *accumulate(stoneValue)]

        @cache
        def f(i: int, j: int) -> int:
            best = 0
            for k in range(i, j):
                a = sums[k + 1] - sums[i]
                b = sums[j + 1] - sums[k + 1]
                if a < b:
                    best = max(best, a + f(i, k))
                elif a > b:
                    best = max(best, b + f(k + 1, j))
                else:
                    best = a + max(f(i, k), f(k + 1, j))
            return best

        return f(0, len(stoneValue) - 1)
