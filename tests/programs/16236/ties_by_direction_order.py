# Model-written. Trusts the order up, left, right, down to break ties between fish.
# judge: expect WA
from collections import deque


def edible(r, c, size):
    seen = {(r, c)}
    queue = deque([(0, r, c)])
    fish = []
    while queue:
        dist, r, c = queue.popleft()
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                seen.add((y, x))
                queue.append((dist + 1, y, x))
                if 0 < sea[y][x] < size:
                    fish.append((dist + 1, y, x))
    return fish


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[r][c] = 0
size, eaten, seconds = 2, 0, 0
while fish := edible(r, c, size):
    dist, r, c = fish[0]
    seconds += dist
    sea[r][c] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
