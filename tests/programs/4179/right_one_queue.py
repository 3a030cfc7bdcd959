# Model-written. One queue for both, with the fires ahead of the runner.
# judge: expect AC
from collections import deque


def escape():
    n, m = map(int, input().split())
    grid = [list(input()) for _ in range(n)]
    queue = deque()
    for who in "FJ":
        queue.extend((r, c, 0) for r in range(n) for c in range(m) if grid[r][c] == who)
    while queue:
        r, c, minute = queue.popleft()
        who = grid[r][c]
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m:
                if grid[y][x] == ".":
                    grid[y][x] = who
                    queue.append((y, x, minute + 1))
            elif who == "J":
                return minute + 1
    return "IMPOSSIBLE"


print(escape())
