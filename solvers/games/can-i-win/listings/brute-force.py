# Try every order. O(m!) time, O(m) space.
class Solution:
    def canIWin(
        self,
        maxChoosableInteger: int,
        desiredTotal: int,
    ) -> bool:
        m = maxChoosableInteger
        if desiredTotal == 0:
            return True
        if m * (m + 1) // 2 < desiredTotal:
            return False

        # Bit k - 1 of used is set once k is picked.
        def wins(used: int, total: int) -> bool:
            if total >= desiredTotal:
                return False
            for k in range(1, m + 1):
                bit = 1 << (k - 1)
                if used & bit:
                    continue
                if not wins(used | bit, total + k):
                    return True
            return False

        return wins(0, 0)
