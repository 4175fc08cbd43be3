from functools import cache


class Solution:
    def canIWin(
        self,
        maxChoosableInteger: int,
        desiredTotal: int,
    ) -> bool:
        m = maxChoosableInteger
        if desiredTotal == 0:
            return True
        if m * (m + 1) < desiredTotal:
            return False

        @cache
        def wins(used: int, need: int) -> bool:
            if need <= 0:
                return False
            for k in range(1, m + 1):
                bit = 1 << (k - 1)
                if used & bit:
                    continue
                if not wins(used | bit, need - k):
                    return True
            return False

        return wins(0, desiredTotal)
