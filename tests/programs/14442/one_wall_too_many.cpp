// Model-written. Tests the count before the next wall is added, which allows K + 1.
// judge: expect WA
#include <cstdio>
#include <queue>

struct State { int r, c, broken, cells; };
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, k;
char grid[1000][1001];
bool seen[1000][1000][12];

int search() {
    std::queue<State> q;
    q.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == n - 1 && s.c == m - 1) return s.cells;
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if ((grid[r][c] == '1' && s.broken > k) || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            q.push({r, c, broken, s.cells + 1});
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    printf("%d\n", search());
}
