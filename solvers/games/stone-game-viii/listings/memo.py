# Try every merge. O(n^2) time, O(n) space.
from itertools import accumulate
from math import inf


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = [0, *accumulate(stones)]
        memo: dict[int, float] = {}

        # Lead of the player to move, in state i.
        def d(i: int) -> float:
            if i == n:
                return 0
            if i in memo:
                return memo[i]
            best = -inf
            for j in range(i + 1, n + 1):
                reply = d(j)
                best = max(best, prefix[j] - reply)
            memo[i] = best
            return best

        return int(d(1))
