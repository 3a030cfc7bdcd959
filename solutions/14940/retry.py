"""Wrong on purpose (model-written): a wall that the search never touches stays -1."""

# judge: expect WA
from collections import deque

rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
seen = {(r, row.index("2")): 0 for r, row in enumerate(grid) if "2" in row}
queue = deque(seen)
while queue:
    r, c = queue.popleft()
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
            seen[y, x] = 0 if grid[y][x] == "0" else seen[r, c] + 1
            if grid[y][x] == "1":
                queue.append((y, x))
for r in range(rows):
    print(*(seen.get((r, c), -1) for c in range(cols)))
