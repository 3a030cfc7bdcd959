# Model-written. A deque of states, with one visited table for each number of walls.
# judge: expect AC
from collections import deque


def search():
    n, m = map(int, input().split())
    grid = [list(map(int, input())) for _ in range(n)]
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, cells = queue.popleft()
        if r == n - 1 and c == m - 1:
            return cells
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m:
                walls = broken + grid[y][x]
                if walls < 2 and not seen[walls][y][x]:
                    seen[walls][y][x] = True
                    queue.append((y, x, walls, cells + 1))
    return -1


print(search())
