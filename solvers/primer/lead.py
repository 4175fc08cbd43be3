from functools import cache


class Solution:
    def lead(self, row: list[int]) -> int:
        n = len(row)

        # Lead of the player to move, from stone i on.
        @cache
        def d(i: int) -> int:
            if i == n:
                return 0
            worths = []
            points = 0
            for j in range(i, min(i + 3, n)):
                points += row[j]
                worths.append(points - d(j + 1))
            return max(worths)

        return d(0)
