# Try every square. O(1.42^n) time, O(n) space.
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        # Does the player to move win with this heap?
        def wins(left: int) -> bool:
            for k in range(1, isqrt(left) + 1):
                if not wins(left - k * k):
                    return True
            return False

        return wins(n)
