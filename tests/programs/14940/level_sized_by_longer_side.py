# Model-written. A level is assumed to be no larger than the longer side, true only from an edge.
# judge: expect RE
def main():
    n, m = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    dist = [[-1 if value else 0 for value in row] for row in grid]
    tr, tc = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    dist[tr][tc] = 0
    level, following = [(tr, tc)] * max(n, m), [(tr, tc)] * max(n, m)
    size = 1
    while size:
        count = 0
        for r, c in level[:size]:
            for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1:
                    dist[nr][nc] = dist[r][c] + 1
                    following[count] = nr, nc
                    count += 1
        level, following, size = following, level, count
    for row in dist:
        print(" ".join(map(str, row)))


main()
