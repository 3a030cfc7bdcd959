# Model-written. It prints the largest distance, not that of the goal.
# judge: expect WA
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == "1" and not dist[nr][nc]:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
print(max(map(max, dist)))
