# Win by the even-or-odd plan: O(n) time, O(1) space.
# If the plan does not apply, use DP in O(n^2) time.
class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        even = sum(piles[i] for i in range(0, n, 2))
        odd = sum(piles[i] for i in range(1, n, 2))
        if n % 2 == 0 and even != odd:
            return True

        dp = [0] * (n + 1)
        for length in range(1, n + 1):
            for left in range(n - length + 1):
                right = left + length - 1
                take_left = piles[left] - dp[left + 1]
                take_right = piles[right] - dp[left]
                dp[left] = max(take_left, take_right)
        return dp[0] > 0
