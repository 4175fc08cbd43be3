class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        lead = nums[:]

        for gap in range(1, n):
            for left in range(n - gap):
                lead[left] = max(
                    nums[left] - lead[left + 1],
                    nums[left + gap] - lead[left],
                )
        return lead[0] > 0
