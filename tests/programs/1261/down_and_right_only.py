# Model-written. A table that allows only moves down and to the right.
# judge: expect WA
m, n = map(int, input().split())
cost = [list(map(int, input())) for _ in range(n)]
for r in range(n):
    for c in range(m):
        before = []
        if r > 0:
            before.append(cost[r - 1][c])
        if c > 0:
            before.append(cost[r][c - 1])
        cost[r][c] += min(before, default=0)
print(cost[n - 1][m - 1])
