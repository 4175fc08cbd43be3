class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        lead = [0] * n

        for i in reversed(range(n)):
            total = stones[i]
            lead[i] = total
            for j in range(i + 1, n):
                total += stones[j]
                first = total - stones[i] - lead[j]
                last = total - stones[j] - lead[j - 1]
                lead[j] = max(first, last)
        return lead[n - 1]
