# Model-written. A counting sort has slots for 0 to 624, one short of a full map.
# judge: expect RE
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
blocks = [0] * (25 * 25)
for size in sizes:
    blocks[size] += 1
for size, times in enumerate(blocks):
    for _ in range(times):
        print(size)
