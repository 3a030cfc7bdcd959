# Model-written. A plain queue settles each cell at its first arrival, whatever it cost.
# judge: expect WA
from collections import deque

INF = 10**9
m, n = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
cost = [[INF] * m for _ in range(n)]
cost[0][0] = 0
queue = deque([(0, 0, 0)])
while queue:
    walls, r, c = queue.popleft()
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and cost[y][x] == INF:
            cost[y][x] = walls + grid[y][x]
            queue.append((cost[y][x], y, x))
print(cost[n - 1][m - 1])
