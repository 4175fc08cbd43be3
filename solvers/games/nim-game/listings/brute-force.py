# Try every move. O(1.63^n) time, O(n) space.
class Solution:
    def canWinNim(self, n: int) -> bool:
        # Does the player to move win with this heap?
        def wins(left: int) -> bool:
            for k in range(1, min(3, left) + 1):
                if not wins(left - k):
                    return True
            return False

        return wins(n)
