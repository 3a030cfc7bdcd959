# Model-written. A deque and a table of distances for each case.
# judge: expect AC
from collections import deque

JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def search():
    side = int(input())
    r, c = map(int, input().split())
    goal_r, goal_c = map(int, input().split())
    dist = [[-1] * side for _ in range(side)]
    dist[r][c] = 0
    queue = deque([(r, c)])
    while dist[goal_r][goal_c] < 0:
        r, c = queue.popleft()
        for dr, dc in JUMPS:
            y, x = r + dr, c + dc
            if 0 <= y < side and 0 <= x < side and dist[y][x] < 0:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
    return dist[goal_r][goal_c]


for _ in range(int(input())):
    print(search())
