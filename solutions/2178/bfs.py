"""Breadth-first search from the top-left corner."""

from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
length = [[0] * cols for _ in range(rows)]
length[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < rows and 0 <= x < cols and maze[y][x] == "1" and not length[y][x]:
            length[y][x] = length[r][c] + 1
            queue.append((y, x))
print(length[-1][-1])
