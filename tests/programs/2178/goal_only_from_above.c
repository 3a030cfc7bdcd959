// Model-written. The answer is taken from the cell above the goal whenever that is open, though the left one may be nearer.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[102][104];
int dist[102][102];
struct cell { int r, c; } queue[10001];
int head, tail;

void push(int r, int c) { queue[tail++] = (struct cell){r, c}; }
struct cell pop(void) { return queue[head++]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    dist[1][1] = 1;
    push(1, 1);
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (grid[r][c] != '1' || dist[r][c]) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            push(r, c);
        }
    }
    printf("%d\n", (grid[n - 1][m] == '1' ? dist[n - 1][m] : dist[n][m - 1]) + 1);
    return 0;
}
