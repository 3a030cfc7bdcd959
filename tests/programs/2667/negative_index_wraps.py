# Model-written. Checks only the upper bounds, so index -1 reaches the opposite edge.
# judge: expect WA RE
from collections import deque


def fill(r, c):
    grid[r][c] = "0"
    queue = deque([(r, c)])
    size = 1
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if y < n and x < n and grid[y][x] == "1":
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
