# Model-written. Reads the header as rows, then columns.
# judge: expect WA RE
from heapq import heappop, heappush

INF = 10**9
n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
cost = [[INF] * m for _ in range(n)]
cost[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    walls, r, c = heappop(heap)
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and walls + grid[y][x] < cost[y][x]:
            cost[y][x] = walls + grid[y][x]
            heappush(heap, (cost[y][x], y, x))
print(cost[n - 1][m - 1])
