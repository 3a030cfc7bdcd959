// Model-written. Four pairs of forward and backward sweeps do not settle a winding route.
// judge: expect WA
#include <iostream>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int grid[1000][1000];
int dist[1000][1000];

void relax(int r, int c) {
    if (grid[r][c] != 1) return;
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (grid[nr][nc] == 0 || dist[nr][nc] < 0) continue;
        if (dist[r][c] < 0 || dist[nr][nc] + 1 < dist[r][c]) dist[r][c] = dist[nr][nc] + 1;
    }
}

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
    for (int sweep = 0; sweep < 4; sweep++) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) relax(r, c);
        for (int r = n - 1; r >= 0; r--)
            for (int c = m - 1; c >= 0; c--) relax(r, c);
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
