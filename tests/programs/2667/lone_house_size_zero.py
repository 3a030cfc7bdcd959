# Model-written. Counts a house when a neighbour finds it, so a lone house has size 0.
# judge: expect WA
from collections import deque


def fill(r, c):
    queue = deque([(r, c)])
    size = 0
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and grid[y][x] == "1":
                grid[y][x] = "0"
                size += 1
                queue.append((y, x))
    return size


n = int(input())
grid = [list(input()) for _ in range(n)]
sizes = [fill(r, c) for r in range(n) for c in range(n) if grid[r][c] == "1"]
print(len(sizes))
for size in sorted(sizes):
    print(size)
