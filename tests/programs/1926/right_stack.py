# Model-written. Fills each picture with an explicit stack and lists the areas.
# judge: expect AC
def fill(r, c):
    paper[r][c] = 0
    stack = [(r, c)]
    area = 0
    while stack:
        r, c = stack.pop()
        area += 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and paper[y][x]:
                paper[y][x] = 0
                stack.append((y, x))
    return area


n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
areas = [fill(r, c) for r in range(n) for c in range(m) if paper[r][c]]
print(len(areas))
print(max(areas, default=0))
