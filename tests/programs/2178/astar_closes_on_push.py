# Model-written. A* never improves a cell that is already in the heap.
# judge: expect WA
import heapq

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
best = {(0, 0): 1}
heap = [(0, -1, 0, 0)]
while heap:
    _, minus_d, r, c = heapq.heappop(heap)
    d = -minus_d
    if (r, c) == (n - 1, m - 1):
        print(d)
        break
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if not (0 <= nr < n and 0 <= nc < m) or grid[nr][nc] == "0":
            continue
        if (nr, nc) not in best:
            best[nr, nc] = d + 1
            estimate = (n - 1 - nr) + (m - 1 - nc)
            heapq.heappush(heap, (d + 1 + estimate, -d - 1, nr, nc))
