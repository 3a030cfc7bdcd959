# Model-written. Checks that a fish is reachable but measures the way as if nothing blocked it.
# judge: expect WA
from collections import deque


def edible(r, c, size):
    r0, c0 = r, c
    seen = {(r, c)}
    queue = deque([(r, c)])
    fish = []
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                seen.add((y, x))
                queue.append((y, x))
                if 0 < sea[y][x] < size:
                    fish.append((abs(y - r0) + abs(x - c0), y, x))
    return fish


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[r][c] = 0
size, eaten, seconds = 2, 0, 0
while fish := edible(r, c, size):
    dist, r, c = min(fish)
    seconds += dist
    sea[r][c] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
