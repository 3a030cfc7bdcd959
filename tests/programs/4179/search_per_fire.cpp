// Model-written. Searches the whole grid once for each fire and keeps the earliest time.
// judge: expect TLE
#include <cstdio>
#include <queue>
#include <vector>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m;
char grid[1000][1001];
int fire[1000][1000], runner[1000][1000];  // minute of arrival plus one; 0 is never

void burn(int start) {
    std::vector<int> time(n * m);
    std::queue<int> q;
    q.push(start);
    time[start] = 1;
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m, now = time[q.front()];
        q.pop();
        if (!fire[r][c] || now < fire[r][c]) fire[r][c] = now;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            if (grid[y][x] == '#' || time[y * m + x]) continue;
            time[y * m + x] = now + 1;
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
    for (; !flames.empty(); flames.pop()) burn(flames.front());
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        if (r == 0 || r == n - 1 || c == 0 || c == m - 1) return printf("%d\n", runner[r][c]), 0;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (grid[y][x] == '#' || runner[y][x]) continue;
            if (fire[y][x] && fire[y][x] <= runner[r][c] + 1) continue;
            runner[y][x] = runner[r][c] + 1;
            q.push(y * m + x);
        }
    }
    puts("IMPOSSIBLE");
}
