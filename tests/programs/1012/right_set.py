# Model-written. Keeps the cabbages in a set and removes one group at a time.
# judge: expect AC
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    m, n, k = map(int, read().split())
    cabbages = {tuple(map(int, read().split())) for _ in range(k)}
    groups = 0
    while cabbages:
        groups += 1
        stack = [cabbages.pop()]
        while stack:
            x, y = stack.pop()
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if near in cabbages:
                    cabbages.remove(near)
                    stack.append(near)
    print(groups)
