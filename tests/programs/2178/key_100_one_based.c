// Model-written. Cells counted from 1 are packed as r * 100 + c, so column 100 unpacks into the next row.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[103][104];
int dist[102][102];
struct cell { int r, c; };
int queue[10001], head, tail;

void push(int r, int c) { queue[tail++] = r * 100 + c; }
struct cell pop(void) {
    int key = queue[head++];
    return (struct cell){key / 100, key % 100};
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    dist[1][1] = 1;
    push(1, 1);
    while (head != tail) {
        struct cell at = pop();
        for (int k = 0; k < 4; k++) {
            int r = at.r + dr[k], c = at.c + dc[k];
            if (c < 1 || grid[r][c] != '1' || dist[r][c]) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            push(r, c);
        }
    }
    printf("%d\n", dist[n][m]);
    return 0;
}
