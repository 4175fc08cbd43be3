# Only a stone's remainder matters, so a state is
# three counts. O(n^3) time, O(n^3) space.
class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        n = len(stones)
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        memo: dict[tuple[int, ...], bool] = {}

        def wins(
            c0: int, c1: int, c2: int, total: int
        ) -> bool:
            # Bob wins, and it is his turn if n is odd.
            if c0 + c1 + c2 == 0:
                return n % 2 == 1
            key = (c0, c1, c2)
            known = memo.get(key)
            if known is not None:
                return known
            best = False
            for r in range(3):
                c = [c0, c1, c2]
                after = (total + r) % 3
                if c[r] == 0 or after == 0:
                    continue
                c[r] -= 1
                if not wins(c[0], c[1], c[2], after):
                    best = True
            memo[key] = best
            return best

        return wins(counts[0], counts[1], counts[2], 0)
