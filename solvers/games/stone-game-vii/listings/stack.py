# The answer is the sum of Bob's stones, so each
# player wants small ones. Solve Game I on the negated
# row, by T. Idziaszek's rule. O(n) time, O(n) space.
class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        total = 0
        stack: list[int] = []
        for stone in stones:
            total += stone
            z = -stone
            # A peak x <= y >= z acts like x - y + z.
            while len(stack) >= 2:
                x, y = stack[-2:]
                if x > y or y < z:
                    break
                del stack[-2:]
                z = x - y + z
            stack.append(z)

        # With no peak left, the larger end is best.
        lead = 0
        left = 0
        right = len(stack) - 1
        for turn in range(len(stack)):
            taken = max(stack[left], stack[right])
            if taken == stack[left]:
                left += 1
            else:
                right -= 1
            lead += taken if turn % 2 == 0 else -taken
        return (total + lead) // 2
