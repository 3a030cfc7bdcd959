// Model-written. Depth-first search reports the first route that it finds.
// judge: expect WA
#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
string grid[100];
int dist[100][100];

void dfs(int r, int c, int d) {
    dist[r][c] = d;
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] != '1') continue;
        if (dist[nr][nc] == 0) dfs(nr, nc, d + 1);
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    dfs(0, 0, 1);
    cout << dist[n - 1][m - 1] << '\n';
}
