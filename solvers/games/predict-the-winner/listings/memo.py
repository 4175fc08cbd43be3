# Solve each range once. O(n^2) time, O(n^2) space.
from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        # Lead of the player to move, on left..right.
        @cache
        def d(left: int, right: int) -> int:
            if left == right:
                return nums[left]
            take_left = nums[left] - d(left + 1, right)
            take_right = (
                nums[right] - d(left, right - 1)
            )
            return max(take_left, take_right)

        return d(0, len(nums) - 1) >= 0
