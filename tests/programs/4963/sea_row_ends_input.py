# Model-written. Reads lines up to the first "0 0", which may be a row of a map two wide.
# judge: expect RE
STEPS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


def sink(r, c):
    land[r][c] = 0
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if 0 <= y < h and 0 <= x < w and land[y][x]:
                land[y][x] = 0
                stack.append((y, x))


lines = iter(input, "0 0")
for header in lines:
    w, h = map(int, header.split())
    land = [list(map(int, next(lines).split())) for _ in range(h)]
    islands = 0
    for r in range(h):
        for c in range(w):
            if land[r][c]:
                sink(r, c)
                islands += 1
    print(islands)
