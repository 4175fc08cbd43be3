# Fill a table, small heaps first.
# O(n) time, O(n) space.
class Solution:
    def canWinNim(self, n: int) -> bool:
        # dp[0] stays false: there is no move to make.
        dp = [False] * (n + 1)

        for left in range(1, n + 1):
            best = False
            for k in range(1, min(3, left) + 1):
                reply = dp[left - k]
                if not reply:
                    best = True
            dp[left] = best
        return dp[n]
