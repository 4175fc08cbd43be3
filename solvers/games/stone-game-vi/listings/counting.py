# Count the stones of each combined value, 2 to 200.
# O(n) time, O(1) space.
class Solution:
    def stoneGameVI(
        self,
        aliceValues: list[int],
        bobValues: list[int],
    ) -> int:
        counts = [0] * 201
        # Start as if Bob had every stone.
        lead = 0
        for i in range(len(aliceValues)):
            counts[aliceValues[i] + bobValues[i]] += 1
            lead -= bobValues[i]

        # Alice's stones add their combined values.
        turn = 0
        for combined in range(200, 1, -1):
            count = counts[combined]
            hers = (count + 1 - turn) // 2
            lead += hers * combined
            turn = (turn + count) % 2
        return (lead > 0) - (lead < 0)
