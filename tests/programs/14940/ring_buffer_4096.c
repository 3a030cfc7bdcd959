// Model-written. A ring buffer of 4,096 entries is enough for any open room but is overwritten by branching corridors.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int dist[1003][1003];
struct cell { int r, c; } queue[4096];
int head, tail;

void push(int r, int c) { queue[tail++ % 4096] = (struct cell){r, c}; }
struct cell pop(void) { return queue[head++ % 4096]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            char value;
            scanf(" %c", &value);
            if (value == '1') dist[r][c] = -1;
            if (value == '2') push(r, c);
        }
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (dist[r][c] != -1) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            push(r, c);
        }
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) printf("%d%c", dist[r][c], c < m ? ' ' : '\n');
    return 0;
}
