# Model-written. Still tilts after the tenth move, so it can answer 11.
# judge: expect WA
from collections import deque


def roll(at, step):
    while board[at] != "O" and board[at + step] != "#":
        at += step
    return at


def search():
    start = (board.index("R"), board.index("B"))
    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts > 10:
            break
        for step in (-m, m, -1, 1):
            r, b = roll(red, step), roll(blue, step)
            if board[b] == "O":
                continue
            if board[r] == "O":
                return tilts + 1
            if r == b:
                if abs(r - red) > abs(b - blue):
                    r -= step
                else:
                    b -= step
            if (r, b) not in seen:
                seen.add((r, b))
                queue.append((r, b, tilts + 1))
    return -1


n, m = map(int, input().split())
board = "".join(input() for _ in range(n))
print(search())
