# Model-written. The frontier is one big integer that is shifted in four directions.
# judge: expect AC
n, m = map(int, input().split())
width = m + 1
free = int("".join(input() + "0" for _ in range(n))[::-1], 2)
goal = 1 << ((n - 1) * width + m - 1)
front = cells = 1
while not front & goal:
    free &= ~front
    front = (front << 1 | front >> 1 | front << width | front >> width) & free
    cells += 1
print(cells)
