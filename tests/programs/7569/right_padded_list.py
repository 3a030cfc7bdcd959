# Model-written. One flat list padded with empty cells, searched a day at a time.
# judge: expect AC
import sys


def main():
    m, n, h = map(int, sys.stdin.readline().split())
    row, layer = m + 1, (m + 1) * (n + 1)
    box = [-1] * layer
    for _ in range(h):
        for _ in range(n):
            box += map(int, sys.stdin.readline().split())
            box.append(-1)
        box += [-1] * row
    box += [-1] * layer
    today = [i for i, value in enumerate(box) if value == 1]
    days = -1
    while today:
        tomorrow = []
        for i in today:
            for j in (i - 1, i + 1, i - row, i + row, i - layer, i + layer):
                if box[j] == 0:
                    box[j] = 1
                    tomorrow.append(j)
        today = tomorrow
        days += 1
    print(-1 if 0 in box else days)


main()
