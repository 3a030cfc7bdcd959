// Model-written. A level holds at most 200 cells, which branching corridors exceed.
// judge: expect RE
#include <array>
#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
string grid[100];
int dist[100][100];

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    array<pair<int, int>, 200> level{}, next{};
    dist[0][0] = 1;
    for (int size = 1; size > 0; level = next) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            auto [r, c] = level[i];
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr][nc] != '1' || dist[nr][nc] != 0) continue;
                dist[nr][nc] = dist[r][c] + 1;
                next.at(count++) = {nr, nc};
            }
        }
        size = count;
    }
    cout << dist[n - 1][m - 1] << '\n';
}
