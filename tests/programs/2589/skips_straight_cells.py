# Model-written. Never starts from a cell that has land on two opposite sides.
# judge: expect WA
def search(start):
    dist = [-1] * len(land)
    dist[start] = 0
    order = [start]
    for at in order:
        for near in neighbours[at]:
            if dist[near] < 0:
                dist[near] = dist[at] + 1
                order.append(near)
    return dist, order


n, m = map(int, input().split())
grid = [input() for _ in range(n)]
land = [(r, c) for r in range(n) for c in range(m) if grid[r][c] == "L"]
index = {cell: i for i, cell in enumerate(land)}
neighbours = [
    [index[cell] for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in index]
    for r, c in land
]
best = 0
for start, (r, c) in enumerate(land):
    if ((r - 1, c) in index and (r + 1, c) in index) or (
        (r, c - 1) in index and (r, c + 1) in index
    ):
        continue
    dist, order = search(start)
    best = max(best, dist[order[-1]])
print(best)
