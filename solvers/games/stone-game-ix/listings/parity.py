# After the first move, a 0 only passes the turn and
# the rest is forced. O(n) time, O(1) space.
class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1

        zeros, ones, twos = counts
        if zeros % 2 == 0:
            return ones > 0 and twos > 0
        return abs(ones - twos) >= 3
