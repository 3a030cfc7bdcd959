// Model-written. A copy of the whole distance table is kept for every level.
// judge: expect TLE MLE
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
string grid[100];
using Table = vector<vector<long long>>;

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    vector<Table> history{Table(n, vector<long long>(m))};
    history[0][0][0] = 1;
    vector<pair<int, int>> level{{0, 0}};
    while (history.back()[n - 1][m - 1] == 0) {
        Table dist = history.back();
        vector<pair<int, int>> next;
        for (auto [r, c] : level)
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr][nc] != '1' || dist[nr][nc] != 0) continue;
                dist[nr][nc] = dist[r][c] + 1;
                next.push_back({nr, nc});
            }
        history.push_back(move(dist));
        level = next;
    }
    cout << history.back()[n - 1][m - 1] << '\n';
}
