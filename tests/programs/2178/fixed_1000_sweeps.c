// Model-written. Relaxation stops after 1000 sweeps, too few for routes that run far up or left.
// judge: expect WA
#include <stdio.h>

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
char grid[102][104];
int dist[102][102];

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid[r] + 1);
    dist[1][1] = 1;
    for (int sweep = 0; sweep < 1000; sweep++)
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                if (grid[r][c] != '1') continue;
                for (int k = 0; k < 4; k++) {
                    int d = dist[r + dr[k]][c + dc[k]];
                    if (d && (!dist[r][c] || d + 1 < dist[r][c])) dist[r][c] = d + 1;
                }
            }
    printf("%d\n", dist[n][m]);
    return 0;
}
