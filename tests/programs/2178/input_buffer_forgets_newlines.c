// Model-written. The input buffer has room for the cells and the header but not for the newlines.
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
    static char text[100 * 100 + 20];
    fread(text, 1, sizeof text - 1, stdin);
    int used, offset;
    sscanf(text, "%d %d%n", &n, &m, &offset);
    for (int r = 1; r <= n && sscanf(text + offset, "%s%n", grid[r] + 1, &used) == 1; r++)
        offset += used;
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
    printf("%d\n", dist[n][m]);
    return 0;
}
