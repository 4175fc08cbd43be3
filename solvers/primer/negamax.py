# The mover's lead, from stone i on.
def value(stones: list[int], i: int) -> int:
    if i == len(stones):
        return 0
    worths = []
    points = 0
    last = min(i + 3, len(stones))
    for next_i in range(i + 1, last + 1):
        points += stones[next_i - 1]
        worths.append(points - value(stones, next_i))
    return max(worths)
