// Breadth-first search on a grid with a margin of walls, so that no move needs a bounds check.
#include <cstdio>
#include <queue>

const int WIDTH = 102;
char maze[WIDTH * WIDTH];
int length[WIDTH * WIDTH];

int main() {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 1; r <= rows; r++)
        if (scanf("%100s", maze + r * WIDTH + 1) != 1) return 1;
    std::queue<int> queue;
    queue.push(WIDTH + 1);
    length[WIDTH + 1] = 1;
    for (; !queue.empty(); queue.pop()) {
        int cell = queue.front();
        for (int next : {cell + 1, cell - 1, cell + WIDTH, cell - WIDTH})
            if (maze[next] == '1' && !length[next]) {
                length[next] = length[cell] + 1;
                queue.push(next);
            }
    }
    printf("%d\n", length[rows * WIDTH + cols]);
}
