// Model-written. Every level scans the whole map for its cells.
// judge: expect TLE
#include <iostream>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int grid[1000][1000];
int dist[1000][1000];

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    int tr = 0, tc = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> grid[r][c];
            dist[r][c] = grid[r][c] == 0 ? 0 : -1;
            if (grid[r][c] == 2) tr = r, tc = c;
        }
    dist[tr][tc] = 0;
    bool grew = true;
    for (int d = 0; grew; d++) {
        grew = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (dist[r][c] != d || grid[r][c] == 0) continue;
                for (int k = 0; k < 4; k++) {
                    int nr = r + dr[k], nc = c + dc[k];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                    if (dist[nr][nc] == -1) dist[nr][nc] = d + 1, grew = true;
                }
            }
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
