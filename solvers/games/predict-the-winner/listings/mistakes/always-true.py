class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in nums]

        for left in range(n):
            dp[left][left] = nums[left]
            for right in range(left + 1, n):
                dp[left][right] = max(
                    nums[left] - dp[left + 1][right],
                    nums[right] - dp[left][right - 1],
                )
        return dp[0][n - 1] >= 0
