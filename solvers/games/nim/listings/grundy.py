# Give each heap its Grundy value, and XOR them.
# O(h^2 + n) time for n heaps of up to h, O(h) space.
class Solution:
    def nimGame(self, heaps: list[int]) -> bool:
        h = max(heaps)
        # Change takes to solve another heap game.
        takes = list(range(1, h + 1))

        dp = grundy_values(h, takes)
        xor = 0
        for heap in heaps:
            xor ^= dp[heap]
        return xor != 0


# Each is the smallest value no move leads to.
def grundy_values(
    h: int, takes: list[int]
) -> list[int]:
    dp = [0] * (h + 1)
    for left in range(1, h + 1):
        seen: set[int] = set()
        for take in takes:
            if take <= left:
                seen.add(dp[left - take])
        least = 0
        while least in seen:
            least += 1
        dp[left] = least
    return dp
