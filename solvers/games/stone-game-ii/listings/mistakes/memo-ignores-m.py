class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        rest = [sum(piles[i:]) for i in range(n)]
        memo: dict[int, int] = {}

        def most(i: int, m: int) -> int:
            if i == n:
                return 0
            if i in memo:
                return memo[i]
            best = 0
            for x in range(1, min(2 * m, n - i) + 1):
                reply = most(i + x, max(m, x))
                best = max(best, rest[i] - reply)
            memo[i] = best
            return best

        return most(0, 1)
