# Leave a multiple of 4, then reply to k with 4 - k.
# O(1) time, O(1) space.
class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 != 0
