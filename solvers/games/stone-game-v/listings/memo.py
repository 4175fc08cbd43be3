# Try every cut. O(n^3) time, O(n^2) space.
from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        prefix = [0, *accumulate(stoneValue)]

        # The most Alice can score from left..right.
        @cache
        def f(left: int, right: int) -> int:
            if left == right:
                return 0
            total = prefix[right + 1] - prefix[left]
            best = 0
            for cut in range(left, right):
                front = prefix[cut + 1] - prefix[left]
                back = total - front
                if front <= back:
                    score = front + f(left, cut)
                    best = max(best, score)
                if back <= front:
                    score = back + f(cut + 1, right)
                    best = max(best, score)
            return best

        return f(0, n - 1)
