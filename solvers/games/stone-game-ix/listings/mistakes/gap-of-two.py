class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1

        fewer = min(counts[1], counts[2])
        more = max(counts[1], counts[2])
        if counts[0] % 2 == 0:
            return fewer > 0
        return more - fewer >= 2
