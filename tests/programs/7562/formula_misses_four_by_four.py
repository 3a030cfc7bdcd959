# Model-written. A closed formula that knows corners but not the 4 x 4 board.
# judge: expect WA
def moves(side, start, goal):
    short, long = sorted((abs(start[0] - goal[0]), abs(start[1] - goal[1])))
    corner = any(set(square) <= {0, side - 1} for square in (start, goal))
    if (short, long) == (0, 1):
        return 3
    if (short, long) == (2, 2) or ((short, long) == (1, 1) and corner):
        return 4
    least = max((long + 1) // 2, (long + short + 2) // 3)
    return least + (least + long + short) % 2


for _ in range(int(input())):
    side = int(input())
    start = list(map(int, input().split()))
    goal = list(map(int, input().split()))
    print(moves(side, start, goal))
