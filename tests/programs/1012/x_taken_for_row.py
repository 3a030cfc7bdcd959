# Model-written. Stores X as the row, so cabbages fall outside a field that is not square.
# judge: expect WA
import sys


def fill(r, c):
    seen[r][c] = True
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and field[y][x] and not seen[y][x]:
                seen[y][x] = True
                stack.append((y, x))


read = sys.stdin.readline
for _ in range(int(read())):
    m, n, k = map(int, read().split())
    field = [[False] * 50 for _ in range(50)]
    seen = [[False] * 50 for _ in range(50)]
    for _ in range(k):
        y, x = map(int, read().split())
        field[y][x] = True
    groups = 0
    for r in range(n):
        for c in range(m):
            if field[r][c] and not seen[r][c]:
                fill(r, c)
                groups += 1
    print(groups)
