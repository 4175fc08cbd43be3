# Try every merge. O(n^2) time, O(n) space.
from functools import cache
from itertools import accumulate
from math import inf


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = [0, *accumulate(stones)]

        # The mover's best lead once i stones are one.
        @cache
        def f(i: int) -> float:
            if i == n:
                return 0
            best = -inf
            for j in range(i + 1, n + 1):
                reply = f(j)
                best = max(best, prefix[j] - reply)
            return best

        return int(f(1))
