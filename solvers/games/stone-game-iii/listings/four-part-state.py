# Minimax, passing both scores and the turn.
# O(1.84^n) time, O(n) space.
from math import inf


class Solution:
    def stoneGameIII(
        self, stoneValue: list[int]
    ) -> str:
        n = len(stoneValue)

        # Alice's final score minus Bob's.
        def play(
            i: int,
            alice: int,
            bob: int,
            alice_moves: bool,
        ) -> float:
            if i == n:
                return alice - bob
            best = -inf if alice_moves else inf
            taken = 0
            for k in range(1, min(3, n - i) + 1):
                taken += stoneValue[i + k - 1]
                j = i + k
                if alice_moves:
                    hers = alice + taken
                    result = play(j, hers, bob, False)
                    best = max(best, result)
                else:
                    his = bob + taken
                    result = play(j, alice, his, True)
                    best = min(best, result)
            return best

        lead = play(0, 0, 0, True)
        if lead > 0:
            return "Alice"
        return "Bob" if lead < 0 else "Tie"
