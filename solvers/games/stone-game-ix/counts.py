# Stones with one remainder play alike, so a state is
# three counts. O(n^3) time, O(n^3) space.
class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        memo: dict[tuple[int, ...], bool] = {}

        def wins(total: int, turn: int) -> bool:
            # The stones ran out, so Bob wins.
            if turn == len(stones):
                return turn % 2 == 1
            key = tuple(counts)
            known = memo.get(key)
            if known is not None:
                return known
            best = False
            for r in range(3):
                after = (total + r) % 3
                if counts[r] == 0 or after == 0:
                    continue
                counts[r] -= 1
                if not wins(after, turn + 1):
                    best = True
                counts[r] += 1
            memo[key] = best
            return best

        return wins(0, 0)
