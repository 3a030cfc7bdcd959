# Model-written. Marks the dry cells at each level and fills them with a stack.
# judge: expect AC
def fill(dry, r, c):
    dry[r][c] = False
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and dry[y][x]:
                dry[y][x] = False
                stack.append((y, x))


def count(level):
    dry = [[height > level for height in row] for row in grid]
    regions = 0
    for r in range(n):
        for c in range(n):
            if dry[r][c]:
                fill(dry, r, c)
                regions += 1
    return regions


n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
print(max(count(level) for level in range(100)))
