// Model-written. Each open cell runs its own search for the target.
// judge: expect TLE
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int grid[1000][1000];
int dist[1000][1000];
int seen[1000][1000], stamp;

int search(int sr, int sc) {
    queue<tuple<int, int, int>> q;
    q.push({sr, sc, 0});
    seen[sr][sc] = ++stamp;
    while (!q.empty()) {
        auto [r, c, d] = q.front();
        q.pop();
        if (grid[r][c] == 2) return d;
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] == 0 || seen[nr][nc] == stamp) continue;
            seen[nr][nc] = stamp;
            q.push({nr, nc, d + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> grid[r][c];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) dist[r][c] = grid[r][c] ? search(r, c) : 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
