# Try every move, and solve each position once.
# n heaps of up to h have O((h + 1)^n) positions.
class Solution:
    def nimGame(self, heaps: list[int]) -> bool:
        memo: dict[tuple[int, ...], bool] = {}

        def wins(sizes: list[int]) -> bool:
            # The heaps' order makes no difference.
            key = tuple(sorted(sizes))
            known = memo.get(key)
            if known is not None:
                return known
            best = False
            for i in range(len(sizes)):
                for left in range(sizes[i]):
                    after = list(sizes)
                    after[i] = left
                    best = best or not wins(after)
            memo[key] = best
            return best

        return wins(heaps)
