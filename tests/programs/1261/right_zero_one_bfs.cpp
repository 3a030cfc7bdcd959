// Model-written. A deque with rooms at the front and walls at the back.
// judge: expect AC
#include <cstdio>
#include <cstring>
#include <deque>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, cost[100][100];
char grid[100][101];

int main() {
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    memset(cost, -1, sizeof cost);
    cost[0][0] = 0;
    std::deque<int> q = {0};
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m || cost[y][x] >= 0) continue;
            cost[y][x] = cost[r][c] + (grid[y][x] == '1');
            if (grid[y][x] == '1') q.push_back(y * m + x);
            else q.push_front(y * m + x);
        }
    }
    printf("%d\n", cost[n - 1][m - 1]);
}
