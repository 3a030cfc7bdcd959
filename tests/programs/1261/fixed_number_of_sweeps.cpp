// Model-written. Sweeps the table N + M times, too few for a long winding route.
// judge: expect WA
#include <algorithm>
#include <cstdio>
#include <cstring>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, cost[100][100];
char grid[100][101];

int main() {
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    memset(cost, 0x3f, sizeof cost);
    cost[0][0] = 0;
    for (int sweep = 0; sweep < n + m; sweep++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                for (int d = 0; d < 4; d++) {
                    int y = r + dr[d], x = c + dc[d];
                    if (y < 0 || y >= n || x < 0 || x >= m) continue;
                    cost[y][x] = std::min(cost[y][x], cost[r][c] + grid[y][x] - '0');
                }
    printf("%d\n", cost[n - 1][m - 1]);
}
