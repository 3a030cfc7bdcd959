// Model-written. Breadth-first search with a queue of pairs and a blank after every number.
// judge: expect AC
#include <iostream>
#include <queue>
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
    queue<pair<int, int>> q;
    q.push({tr, tc});
    dist[tr][tc] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
