// Model-written. Depth-first search that enters a state again whenever it is shorter.
// judge: expect TLE
#include <cstdio>

const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int n, m, k, best = -1, dist[11][1000][1000];
char grid[1000][1001];

void walk(int r, int c, int broken, int cells) {
    if (r < 0 || r >= n || c < 0 || c >= m) return;
    broken += grid[r][c] == '1';
    if (broken > k || (dist[broken][r][c] && dist[broken][r][c] <= cells)) return;
    dist[broken][r][c] = cells;
    if (r == n - 1 && c == m - 1) {
        if (best < 0 || cells < best) best = cells;
        return;
    }
    for (int d = 0; d < 4; d++) walk(r + dr[d], c + dc[d], broken, cells + 1);
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    walk(0, 0, 0, 1);
    printf("%d\n", best);
}
