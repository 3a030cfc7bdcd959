// Model-written. Backtracking tries every simple path.
// judge: expect TLE
#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
string grid[100];
bool used[100][100];
int best = 1000000;

void dfs(int r, int c, int d) {
    if (r == n - 1 && c == m - 1) {
        if (d < best) best = d;
        return;
    }
    used[r][c] = true;
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] != '1') continue;
        if (!used[nr][nc]) dfs(nr, nc, d + 1);
    }
    used[r][c] = false;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    dfs(0, 0, 1);
    cout << best << '\n';
}
