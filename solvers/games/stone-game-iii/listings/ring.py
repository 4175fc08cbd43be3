# Keep only the cells still needed.
# O(n) time, O(1) space.
from math import inf


class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)
        # The lead from stone i on lives in slot i % 4.
        ring: list[float] = [0, 0, 0, 0]

        for i in reversed(range(n)):
            best = -inf
            taken = 0
            for k in range(1, min(3, n - i) + 1):
                taken += stoneValue[i + k - 1]
                reply = ring[(i + k) % 4]
                best = max(best, taken - reply)
            ring[i % 4] = best

        lead = ring[0]
        if lead > 0:
            return "Alice"
        return "Bob" if lead < 0 else "Tie"
