// Model-written. The flat table has a stride of 1000, so at full width no wall separates one row from the next.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int dist[1003 * 1000];
struct cell { int r, c; } queue[1000000];
int head, tail;

void push(int r, int c) { queue[tail++] = (struct cell){r, c}; }
struct cell pop(void) { return queue[head++]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            char value;
            scanf(" %c", &value);
            if (value == '1') dist[r * 1000 + c] = -1;
            if (value == '2') push(r, c);
        }
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (dist[r * 1000 + c] != -1) continue;
            dist[r * 1000 + c] = dist[at.r * 1000 + at.c] + 1;
            push(r, c);
        }
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) printf("%d%c", dist[r * 1000 + c], c < m ? ' ' : '\n');
    return 0;
}
