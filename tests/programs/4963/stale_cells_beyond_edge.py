# Model-written. Reuses one map, and land left by a larger case joins islands at the edge.
# judge: expect WA
STEPS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


def sink(r, c):
    seen.add((r, c))
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if 0 <= y < 50 and 0 <= x < 50 and land[y][x] and (y, x) not in seen:
                seen.add((y, x))
                stack.append((y, x))


land = [[0] * 50 for _ in range(50)]
while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    for r in range(h):
        land[r][:w] = map(int, input().split())
    seen = set()
    islands = 0
    for r in range(h):
        for c in range(w):
            if land[r][c] and (r, c) not in seen:
                sink(r, c)
                islands += 1
    print(islands)
