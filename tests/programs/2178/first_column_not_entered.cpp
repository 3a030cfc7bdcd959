// Model-written. The bound check rejects column 0.
// judge: expect WA
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
string grid[100];
int dist[100][100];

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= n || nc <= 0 || nc >= m) continue;
            if (grid[nr][nc] != '1' || dist[nr][nc] != 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    cout << dist[n - 1][m - 1] << '\n';
}
