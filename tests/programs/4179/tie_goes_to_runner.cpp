// Model-written. Lets the runner enter a cell in the same minute as the fire.
// judge: expect WA
#include <cstdio>
#include <queue>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m;
char grid[1000][1001];
int fire[1000][1000], runner[1000][1000];  // minute of arrival plus one; 0 is never

void burn(std::queue<int> &q) {
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m || grid[y][x] == '#' || fire[y][x]) continue;
            fire[y][x] = fire[r][c] + 1;
            q.push(y * m + x);
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    std::queue<int> flames, q;
    for (int r = 0; r < n; r++) {
        scanf("%s", grid[r]);
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'F') fire[r][c] = 1, flames.push(r * m + c);
            if (grid[r][c] == 'J') runner[r][c] = 1, q.push(r * m + c);
        }
    }
    burn(flames);
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        if (r == 0 || r == n - 1 || c == 0 || c == m - 1) return printf("%d\n", runner[r][c]), 0;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (grid[y][x] == '#' || runner[y][x]) continue;
            if (fire[y][x] && fire[y][x] < runner[r][c] + 1) continue;
            runner[y][x] = runner[r][c] + 1;
            q.push(y * m + x);
        }
    }
    puts("IMPOSSIBLE");
}
