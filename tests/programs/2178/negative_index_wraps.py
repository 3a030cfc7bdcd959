# Model-written. Only the upper bounds are checked, so index -1 wraps to the far side.
# judge: expect WA RE
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if nr < n and nc < m and grid[nr][nc] == "1" and not dist[nr][nc]:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
print(dist[n - 1][m - 1])
