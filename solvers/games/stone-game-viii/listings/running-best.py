# Stop here or go on. O(n) time, O(1) space.
class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = sum(stones)

        # With two stones left, you must merge both.
        best = prefix
        for i in reversed(range(1, n - 1)):
            prefix -= stones[i + 1]
            stop_here = prefix - best
            best = max(best, stop_here)
        return best
