from functools import cache


class Solution:
    def canWin(self, n: int) -> bool:
        # Does the player to move win, with s left?
        @cache
        def wins(s: int) -> bool:
            if s == 0:
                return False
            for k in range(1, min(3, s) + 1):
                if not wins(s - k):
                    return True
            return False

        return wins(n)
