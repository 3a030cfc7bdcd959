// Model-written. Numbers are formatted in six bytes, which drops the last digit of a six-digit distance.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int dist[1003][1003];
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
        for (int c = 1; c <= m; c++) {
            char text[6];
            snprintf(text, sizeof text, "%d", dist[r][c]);
            fputs(text, stdout);
            putchar(c < m ? ' ' : '\n');
        }
    return 0;
}
