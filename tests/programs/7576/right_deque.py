# Model-written. A deque of cells, with the day written into the box.
# judge: expect AC
import sys
from collections import deque


def main():
    m, n = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    queue = deque((r, c) for r in range(n) for c in range(m) if box[r][c] == 1)
    while queue:
        r, c = queue.popleft()
        day = box[r][c] + 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = day
                queue.append((y, x))
    if any(0 in row for row in box):
        print(-1)
    else:
        print(max(map(max, box)) - 1)


main()
