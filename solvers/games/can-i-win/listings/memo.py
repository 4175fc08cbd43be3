# Solve each set once. O(2^m m) time, O(2^m) space.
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
        # The key is the set, which decides the total.
        memo: list[bool | None] = [None] * (1 << m)

        # Bit k - 1 of used is set once k is picked.
        def wins(used: int, total: int) -> bool:
            if total >= desiredTotal:
                return False
            known = memo[used]
            if known is not None:
                return known
            best = False
            for k in range(1, m + 1):
                bit = 1 << (k - 1)
                if used & bit:
                    continue
                if not wins(used | bit, total + k):
                    best = True
                    break
            memo[used] = best
            return best

        return wins(0, 0)
