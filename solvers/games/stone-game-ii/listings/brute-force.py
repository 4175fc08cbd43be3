# Try every move. O(2^n) time, O(n) space.
class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in reversed(range(n)):
            suffix[i] = suffix[i + 1] + piles[i]

        # Total of the player to move, from pile i on.
        def f(i: int, m: int) -> int:
            if i == n:
                return 0
            best = 0
            for x in range(1, min(2 * m, n - i) + 1):
                reply = f(i + x, max(m, x))
                best = max(best, suffix[i] - reply)
            return best

        return f(0, 1)
