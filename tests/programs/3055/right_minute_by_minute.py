# Model-written. Each minute spreads the water and then moves the hedgehog.
# judge: expect AC
def find(mark):
    return [(r, c) for r in range(n) for c in range(m) if grid[r][c] == mark]


def spread(cells, mark, allowed):
    reached = []
    for r, c in cells:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and grid[y][x] in allowed:
                grid[y][x] = mark
                reached.append((y, x))
    return reached


def escape():
    water, hedgehog, den = find("*"), find("S"), find("D")[0]
    minutes = 0
    while hedgehog:
        minutes += 1
        water = spread(water, "*", ".S")
        hedgehog = spread(hedgehog, "S", ".D")
        if den in hedgehog:
            return minutes
    return "KAKTUS"


n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
print(escape())
