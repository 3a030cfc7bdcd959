# Model-written. The search recurses once per level under a recursion limit of 100000.
# judge: expect RE
import sys

sys.setrecursionlimit(100000)
n, m = map(int, input().split())
grid = [input()[::2] for _ in range(n)]
dist = [[-1 if cell == "1" else 0 for cell in row] for row in grid]


def spread(level, d):
    following = []
    for r, c in level:
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1:
                dist[nr][nc] = d
                following.append((nr, nc))
    if following:
        spread(following, d + 1)


spread([(r, row.index("2")) for r, row in enumerate(grid) if "2" in row], 1)
for row in dist:
    print(" ".join(map(str, row)))
