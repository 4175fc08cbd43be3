# Fill a table, short ranges first.
# O(n^2) time, O(n^2) space.
class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for left in range(n):
            dp[left][left] = nums[left]

        for length in range(2, n + 1):
            for left in range(n - length + 1):
                right = left + length - 1
                take_left = (
                    nums[left] - dp[left + 1][right]
                )
                take_right = (
                    nums[right] - dp[left][right - 1]
                )
                best = max(take_left, take_right)
                dp[left][right] = best
        return dp[0][n - 1] >= 0
