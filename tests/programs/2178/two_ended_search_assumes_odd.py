# Model-written. Two searches are assumed to meet in a cell, so even lengths come out one too long.
# judge: expect WA
n, m = map(int, input().split())
free = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}


def grow(level, seen):
    near = {p for r, c in level for p in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))}
    fresh = (near & free) - seen
    seen |= fresh
    return fresh


front, back = {(0, 0)}, {(n - 1, m - 1)}
from_start, from_goal = set(front), set(back)
cells = 1
while from_start.isdisjoint(back):
    front, back = grow(front, from_start), grow(back, from_goal)
    cells += 2
print(cells)
