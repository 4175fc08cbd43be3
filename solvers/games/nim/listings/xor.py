# The player to move loses exactly when the
# sizes XOR to 0.
# O(n) time for n heaps, O(1) space.
class Solution:
    def nimGame(self, heaps: list[int]) -> bool:
        xor = 0
        for heap in heaps:
            xor ^= heap
        return xor != 0
