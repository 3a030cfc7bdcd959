# Model-written. Sinks each island with an explicit stack and a table of eight steps.
# judge: expect AC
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


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    land = [list(map(int, input().split())) for _ in range(h)]
    islands = 0
    for r in range(h):
        for c in range(w):
            if land[r][c]:
                sink(r, c)
                islands += 1
    print(islands)
