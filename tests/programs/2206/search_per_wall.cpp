// Model-written. Removes each wall in turn and searches the whole grid again.
// judge: expect TLE
#include <algorithm>
#include <cstdio>
#include <queue>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
const int INF = 1000000000;
int n, m, from[1000][1000];
char grid[1000][1001];

void search(int dist[][1000], int r0, int c0) {
    for (int r = 0; r < n; r++) std::fill(dist[r], dist[r] + m, INF);
    std::queue<int> q;
    q.push(r0 * m + c0);
    dist[r0][c0] = 1;
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        if (grid[r][c] == '1') continue;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m || dist[y][x] <= dist[r][c] + 1) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push(y * m + x);
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    search(from, 0, 0);
    int best = from[n - 1][m - 1];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (grid[r][c] != '1') continue;
            grid[r][c] = '0';
            search(from, 0, 0);
            best = std::min(best, from[n - 1][m - 1]);
            grid[r][c] = '1';
        }
    printf("%d\n", best == INF ? -1 : best);
}
