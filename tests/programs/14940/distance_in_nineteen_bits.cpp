// Model-written. Distances have a 19-bit field, enough for a row-by-row snake but not for the longest routes.
// judge: expect WA
#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
int n, m;
int grid[1000][1000];
int dist[1000][1000];
struct Node { unsigned long long r : 10, c : 10, d : 19; };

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
    queue<Node> q;
    q.push({(unsigned)tr, (unsigned)tc, 0});
    dist[tr][tc] = 0;
    while (!q.empty()) {
        int r = q.front().r, c = q.front().c, d = q.front().d;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (dist[nr][nc] != -1) continue;
            dist[nr][nc] = d + 1;
            q.push({(unsigned)nr, (unsigned)nc, (unsigned)d + 1});
        }
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
