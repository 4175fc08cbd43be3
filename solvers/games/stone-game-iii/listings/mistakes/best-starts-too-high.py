class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)
        lead = [-1000] * n + [0]

        for i in reversed(range(n)):
            taken = 0
            for j in range(i, min(i + 3, n)):
                taken += stoneValue[j]
                worth = taken - lead[j + 1]
                lead[i] = max(lead[i], worth)

        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
