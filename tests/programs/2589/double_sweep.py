# Model-written. Searches twice per island, which finds the diameter only of a tree.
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
done = set()
for start in range(len(land)):
    if start in done:
        continue
    dist, order = search(start)
    done.update(order)
    dist, order = search(order[-1])
    best = max(best, dist[order[-1]])
print(best)
