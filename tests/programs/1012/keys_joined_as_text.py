# Model-written. Marks visits by the digits of row and column, so 1,11 and 11,1 collide.
# judge: expect WA
import sys


def fill(r, c):
    seen.add(f"{r}{c}")
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and field[y][x] and f"{y}{x}" not in seen:
                seen.add(f"{y}{x}")
                stack.append((y, x))


read = sys.stdin.readline
for _ in range(int(read())):
    m, n, k = map(int, read().split())
    field = [[False] * 50 for _ in range(50)]
    seen = set()
    for _ in range(k):
        x, y = map(int, read().split())
        field[y][x] = True
    groups = 0
    for r in range(n):
        for c in range(m):
            if field[r][c] and f"{r}{c}" not in seen:
                fill(r, c)
                groups += 1
    print(groups)
