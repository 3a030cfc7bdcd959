"""The same search on one flat list with a margin of walls. `make compare` shows the gain."""


def main():
    rows, cols = map(int, input().split())
    width = cols + 1
    cells = "".join(input()[::2] + "0" for _ in range(rows)) + "0" * width
    distance = [-1 if cell == "1" else 0 for cell in cells]
    frontier, level = [cells.index("2")], 0
    while frontier:
        level += 1
        current, frontier = frontier, []
        for cell in current:
            for near in (cell + 1, cell - 1, cell + width, cell - width):
                if distance[near] == -1:
                    distance[near] = level
                    frontier.append(near)
    row_format = " ".join(["%d"] * cols)
    for start in range(0, rows * width, width):
        print(row_format % tuple(distance[start : start + cols]))


main()
