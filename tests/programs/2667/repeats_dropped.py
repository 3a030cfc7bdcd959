# Model-written. Sorts the sizes through a set, which drops repeats.
# judge: expect WA
from collections import deque


def fill(r, c):
    grid[r][c] = "0"
    queue = deque([(r, c)])
    size = 1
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
for size in sorted(set(sizes)):
    print(size)
