// Model-written. A bit-field for the length of the route has only 12 bits.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[102][104];
struct { unsigned seen : 1, length : 12; } state[102][102];
struct cell { int r, c; } queue[10001];
int head, tail;

void push(int r, int c) { queue[tail++] = (struct cell){r, c}; }
struct cell pop(void) { return queue[head++]; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    state[1][1].seen = state[1][1].length = 1;
    push(1, 1);
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (grid[r][c] != '1' || state[r][c].seen) continue;
            state[r][c].seen = 1;
            state[r][c].length = state[at.r][at.c].length + 1;
            push(r, c);
        }
    }
    printf("%d\n", state[n][m].length);
    return 0;
}
