# Model-written. The search recurses once per level under a recursion limit of 6000.
# judge: expect RE
import sys

sys.setrecursionlimit(6000)
n, m = map(int, input().split())
free = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}


def search(level):
    if (n - 1, m - 1) in level:
        return 1
    free.difference_update(level)
    near = {p for r, c in level for p in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))}
    return 1 + search(near & free)


print(search({(0, 0)}))
