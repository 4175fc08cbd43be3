# Solve each state once. O(n^3) time, O(n^2) space.
class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in reversed(range(n)):
            suffix[i] = suffix[i + 1] + piles[i]

        # -1 means not computed: no total is negative.
        memo = [[-1] * (n + 1) for _ in range(n)]

        def f(i: int, m: int) -> int:
            if i == n:
                return 0
            if memo[i][m] != -1:
                return memo[i][m]
            best = 0
            for x in range(1, min(2 * m, n - i) + 1):
                reply = f(i + x, max(m, x))
                best = max(best, suffix[i] - reply)
            memo[i][m] = best
            return best

        return f(0, 1)
