# Model-written. Level-by-level search over one flat list padded with walls.
# judge: expect AC
import sys


def main():
    n, m = map(int, sys.stdin.readline().split())
    width = m + 1
    cells = "".join(sys.stdin.readline()[: 2 * m : 2] + "0" for _ in range(n)) + "0" * width
    dist = [-1 if cell == "1" else 0 for cell in cells]
    level = [cells.index("2")]
    d = 0
    while level:
        d += 1
        following = []
        for at in level:
            for to in (at + 1, at - 1, at + width, at - width):
                if dist[to] < 0:
                    dist[to] = d
                    following.append(to)
        level = following
    for start in range(0, n * width, width):
        print(" ".join(map(str, dist[start : start + m])))


main()
