# Keep only the latest diagonal.
# O(n^2) time, O(n) space.
class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        # One lead per left end. Ranges start empty.
        dp = [0] * (n + 1)

        for length in range(1, n + 1):
            for left in range(n - length + 1):
                right = left + length - 1
                take_left = nums[left] - dp[left + 1]
                take_right = nums[right] - dp[left]
                dp[left] = max(take_left, take_right)
        return dp[0] >= 0
