# Model-written. Relaxes costs through a plain queue but stops when the goal first leaves it.
# judge: expect WA
from collections import deque

INF = 10**9
m, n = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
cost = [[INF] * m for _ in range(n)]
cost[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        break
    walls = cost[r][c]
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and walls + grid[y][x] < cost[y][x]:
            cost[y][x] = walls + grid[y][x]
            queue.append((y, x))
print(cost[n - 1][m - 1])
