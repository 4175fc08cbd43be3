class Solution:
    def stoneGameVI(
        self,
        aliceValues: list[int],
        bobValues: list[int],
    ) -> int:
        stones = []
        for a, b in zip(aliceValues, bobValues):
            stones.append((a, b, a - b))
        stones.sort(key=lambda stone: -stone[2])

        lead = 0
        for turn, (a, b, _) in enumerate(stones):
            lead += a if turn % 2 == 0 else -b
        return (lead > 0) - (lead < 0)
