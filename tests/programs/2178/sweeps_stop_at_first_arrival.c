// Model-written. Alternating sweeps stop once the goal has any value, before a shorter route with more turns arrives.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[102][104];
int dist[102][102];

void relax(int r, int c) {
    if (grid[r][c] != '1') return;
    for (int k = 0; k < 4; k++) {
        int d = dist[r + dr[k]][c + dc[k]];
        if (d && (!dist[r][c] || d + 1 < dist[r][c])) dist[r][c] = d + 1;
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    dist[1][1] = 1;
    while (!dist[n][m]) {
        for (int r = n; r >= 1; r--)
            for (int c = m; c >= 1; c--) relax(r, c);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) relax(r, c);
    }
    printf("%d\n", dist[n][m]);
    return 0;
}
