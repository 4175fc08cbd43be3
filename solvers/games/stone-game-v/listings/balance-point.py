# Cuts before the balance point keep the front, and
# later ones the back. O(n^2) time, O(n^2) space.
class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        # The best front and the best back of a range.
        # Keeping one scores its sum, then its own f.
        fronts = [0] * n
        backs = [[0] * n for _ in range(n)]

        best = 0
        for left in reversed(range(n)):
            total = stoneValue[left]
            front = total
            cut = left
            fronts[left] = backs[left][left] = total
            for right in range(left + 1, n):
                total += stoneValue[right]
                # The balance point only moves right.
                while 2 * front < total:
                    cut += 1
                    front += stoneValue[cut]
                tie = 2 * front == total
                last = cut if tie else cut - 1
                best = 0
                if last >= left:
                    best = fronts[last]
                if cut < right:
                    back = backs[cut + 1][right]
                    best = max(best, back)
                kept = total + best
                shorter = fronts[right - 1]
                fronts[right] = max(shorter, kept)
                shorter = backs[left + 1][right]
                backs[left][right] = max(shorter, kept)
        return best
