# Model-written. A leftover 1 counts as a distance within one row and column of the target.
# judge: expect WA
from collections import deque


def main():
    n, m = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    tr, tc = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    seen = [[False] * m for _ in range(n)]
    grid[tr][tc] = 0
    queue = deque([(tr, tc)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == 1 and not seen[nr][nc]:
                seen[nr][nc] = True
                grid[nr][nc] = grid[r][c] + 1
                queue.append((nr, nc))
    for r, row in enumerate(grid):
        for c in range(m):
            if row[c] == 1 and (abs(r - tr) > 1 or abs(c - tc) > 1):
                row[c] = -1
        print(" ".join(map(str, row)))


main()
