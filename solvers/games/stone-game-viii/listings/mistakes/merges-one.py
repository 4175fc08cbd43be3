class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        sums = list(stones)
        for i in range(1, n):
            sums[i] += sums[i - 1]

        lead = sums[n - 1]
        for i in range(n - 2, -1, -1):
            lead = max(lead, sums[i] - lead)
        return lead
