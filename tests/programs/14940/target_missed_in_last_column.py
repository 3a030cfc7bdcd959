# Model-written. The target is looked up as "2 " in the line, which misses the last column.
# judge: expect RE
from collections import deque


def main():
    n, m = map(int, input().split())
    lines = [input() for _ in range(n)]
    grid = [list(map(int, line.split())) for line in lines]
    dist = [[-1 if value else 0 for value in row] for row in grid]
    tr, tc = next((r, line.index("2 ") // 2) for r, line in enumerate(lines) if "2 " in line)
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
