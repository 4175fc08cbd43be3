from functools import cache


class Solution:
    def total(self, row: list[int]) -> int:
        n = len(row)

        # Total of the player to move, from here on.
        @cache
        def f(i: int, left: int) -> int:
            if i == n:
                return 0
            replies = []
            rest = left
            for j in range(i, min(i + 3, n)):
                rest -= row[j]
                replies.append(f(j + 1, rest))
            return left - min(replies)

        return f(0, sum(row))
