# Lead of the player to move, from stone i on.
def value(row: list[int], i: int) -> int:
    if i == len(row):
        return 0
    worths = []
    points = 0
    for j in range(i, min(i + 3, len(row))):
        points += row[j]
        worth = points - value(row, j + 1)
        worths.append(worth)
    return max(worths)
