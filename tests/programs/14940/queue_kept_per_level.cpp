// Model-written. Every level keeps its own std::queue, whose fixed overhead adds up on long routes.
// judge: expect TLE MLE
#include <deque>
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
    deque<queue<pair<int, int>>> levels(1);
    levels[0].push({tr, tc});
    dist[tr][tc] = 0;
    for (int d = 0; !levels[d].empty(); d++) {
        levels.emplace_back();
        for (; !levels[d].empty(); levels[d].pop()) {
            auto [r, c] = levels[d].front();
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (dist[nr][nc] != -1) continue;
                dist[nr][nc] = d + 1;
                levels[d + 1].push({nr, nc});
            }
        }
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
