# Model-written. A padded flat grid; enters a cell again only with more jumps left.
# judge: expect AC
from collections import deque

BLOCKED = 99


def search():
    k = int(input())
    w, h = map(int, input().split())
    row = w + 2
    most = [BLOCKED] * (2 * row + 2)
    for _ in range(h):
        most += [BLOCKED if value == "1" else -1 for value in input().split()] + [BLOCKED] * 2
    most += [BLOCKED] * (2 * row)
    start, goal = 2 * row + 2, (h + 1) * row + w + 1
    steps = (-row, row, -1, 1)
    jumps = [r * row + c for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]
    most[start] = k
    queue = deque([(start, k, 0)])
    while queue:
        at, left, actions = queue.popleft()
        if at == goal:
            return actions
        for moves, after in ((steps, left), (jumps, left - 1)):
            for move in moves:
                if most[at + move] < after:
                    most[at + move] = after
                    queue.append((at + move, after, actions + 1))
    return -1


print(search())
