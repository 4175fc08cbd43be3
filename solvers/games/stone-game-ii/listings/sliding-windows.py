# Find each best move in two sliding windows.
# O(n^2) time, O(n^2) space.
from collections import deque


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in reversed(range(n)):
            suffix[i] = suffix[i + 1] + piles[i]

        width = n // 2 + 2
        dp = [[0] * width for _ in range(n)]
        columns = [SlidingMin() for _ in range(width)]

        for i in reversed(range(n)):
            left = n - i
            diagonal = SlidingMin()
            # No game reaches pile i with a larger m.
            for m in range(1, i // 2 + 2):
                column = columns[m]
                if 2 * m >= left:
                    dp[i][m] = suffix[i]
                else:
                    for x in (2 * m - 1, 2 * m):
                        diagonal.add(x, dp[i + x][x])
                    keep_m = column.min_from(left - m)
                    raise_m = diagonal.min_from(m + 1)
                    reply = min(keep_m, raise_m)
                    dp[i][m] = suffix[i] - reply
                column.add(left, dp[i][m])
        return dp[0][1]


# A monotone queue: values increase from the front.
class SlidingMin:
    def __init__(self) -> None:
        self.keys: deque[int] = deque()
        self.values: deque[int] = deque()

    def add(self, key: int, value: int) -> None:
        while self.values:
            if self.values[-1] < value:
                break
            self.keys.pop()
            self.values.pop()
        self.keys.append(key)
        self.values.append(value)

    def min_from(self, first_key: int) -> int:
        while self.keys[0] < first_key:
            self.keys.popleft()
            self.values.popleft()
        return self.values[0]
