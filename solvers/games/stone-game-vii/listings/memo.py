# Solve each range once. O(n^2) time, O(n^2) space.
from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = [0, *accumulate(stones)]

        # Lead of the player to move, on left..right.
        @cache
        def d(left: int, right: int) -> int:
            if left == right:
                return 0
            total = prefix[right + 1] - prefix[left]
            rest = total - stones[left]
            take_left = rest - d(left + 1, right)
            rest = total - stones[right]
            take_right = rest - d(left, right - 1)
            return max(take_left, take_right)

        return d(0, n - 1)
