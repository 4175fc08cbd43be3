class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)

        for i in reversed(range(n)):
            options = [0, 0, 0]
            taken = 0
            for k in range(min(3, n - i)):
                taken += stoneValue[i + k]
                options[k] = taken - lead[i + k + 1]
            lead[i] = max(options)

        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
