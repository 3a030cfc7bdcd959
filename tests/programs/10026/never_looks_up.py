# Model-written. Assumes that a fill begun in the top row of a region need not go up.
# judge: expect WA
def fill(grid, seen, r, c):
    colour = grid[r][c]
    seen[r][c] = True
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and grid[y][x] == colour:
                seen[y][x] = True
                stack.append((y, x))


def count(grid):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                fill(grid, seen, r, c)
                regions += 1
    return regions


n = int(input())
picture = [input() for _ in range(n)]
print(count(picture), count([row.replace("G", "R") for row in picture]))
