class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [True]
        for left in range(1, 4):
            wins.append(False in wins)
        return wins[n % 4]
