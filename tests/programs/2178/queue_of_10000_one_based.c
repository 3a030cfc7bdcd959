// Model-written. A queue of 10,000 slots leaves slot 0 unused and refuses the last cell of a full open maze.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[102][104];
int dist[102][102];
struct cell { int r, c; } queue[10000];
int head, tail;

void push(int r, int c) {
    if (tail == 10000 - 1) return;
    queue[++tail] = (struct cell){r, c};
}
struct cell pop(void) { return queue[++head]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    int answer = 0;
    dist[1][1] = 1;
    push(1, 1);
    while (head != tail) {
        struct cell at = pop();
        if (at.r == n && at.c == m) answer = dist[n][m];
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (grid[r][c] != '1' || dist[r][c]) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            push(r, c);
        }
    }
    printf("%d\n", answer);
    return 0;
}
