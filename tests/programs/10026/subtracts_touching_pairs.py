# Model-written. Subtracts one per touching red and green pair, too many when they form a ring.
# judge: expect WA
def fill(grid, seen, r, c, label):
    colour = grid[r][c]
    seen[r][c] = label
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and grid[y][x] == colour:
                seen[y][x] = label
                stack.append((y, x))


def count(grid):
    seen = [[0] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                regions += 1
                fill(grid, seen, r, c, regions)
    return regions, seen


n = int(input())
picture = [input() for _ in range(n)]
regions, label = count(picture)
pairs = set()
for r in range(n):
    for c in range(n):
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and picture[r][c] + picture[y][x] == "RG":
                pairs.add((label[r][c], label[y][x]))
print(regions, regions - len(pairs))
