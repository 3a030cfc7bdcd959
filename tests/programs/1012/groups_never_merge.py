# Model-written. Counts each cabbage that has no neighbour earlier in the input.
# judge: expect WA
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    m, n, k = map(int, read().split())
    planted = set()
    groups = 0
    for _ in range(k):
        x, y = map(int, read().split())
        if planted.isdisjoint(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))):
            groups += 1
        planted.add((x, y))
    print(groups)
