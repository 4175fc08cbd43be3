# Sort by combined value: Alice's value plus Bob's.
# O(n log n) time, O(n) space.
class Solution:
    def stoneGameVI(
        self,
        aliceValues: list[int],
        bobValues: list[int],
    ) -> int:
        n = len(aliceValues)
        combined = [
            a + b
            for a, b in zip(aliceValues, bobValues)
        ]
        order = list(range(n))
        order.sort(key=lambda i: -combined[i])

        lead = 0
        for turn in range(n):
            i = order[turn]
            if turn % 2 == 0:
                lead += aliceValues[i]
            else:
                lead -= bobValues[i]
        return (lead > 0) - (lead < 0)
