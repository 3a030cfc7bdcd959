# Model-written. Breadth-first search with a deque over a table of rows.
# judge: expect AC
from collections import deque


def main():
    n, m = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    dist = [[-1 if value else 0 for value in row] for row in grid]
    tr, tc = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    dist[tr][tc] = 0
    queue = deque([(tr, tc)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    for row in dist:
        print(" ".join(map(str, row)))


main()
