// Model-written. Distances overwrite the character codes in place, so a cell at distance 49 looks like an open '1'.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int grid[102][102];
struct cell { int r, c; } queue[100000];
int head, tail;

void push(int r, int c) { queue[tail++] = (struct cell){r, c}; }
struct cell pop(void) { return queue[head++]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) {
        char row[101];
        scanf("%s", row);
        for (int c = 1; c <= m; c++) grid[r][c] = row[c - 1];
    }
    grid[1][1] = 1;
    push(1, 1);
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (grid[r][c] != '1') continue;
            grid[r][c] = grid[at.r][at.c] + 1;
            push(r, c);
        }
    }
    printf("%d\n", grid[n][m]);
    return 0;
}
