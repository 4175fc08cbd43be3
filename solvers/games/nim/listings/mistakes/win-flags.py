class Solution:
    def nimGame(self, heaps: list[int]) -> bool:
        combined = 0
        for heap in heaps:
            value = min(heap, 1)
            combined ^= value
        return combined != 0
