// Model-written. Tests for the goal only after a move, so a 1 x 1 grid gives -1.
// judge: expect WA
#include <cstdio>
#include <queue>

struct State { int r, c, broken, cells; };
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m;
char grid[1000][1001];
bool seen[1000][1000][2];

int search() {
    std::queue<State> q;
    q.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int broken = s.broken + (grid[r][c] == '1');
            if (broken > 1 || seen[r][c][broken]) continue;
            if (r == n - 1 && c == m - 1) return s.cells + 1;
            seen[r][c][broken] = true;
            q.push({r, c, broken, s.cells + 1});
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    printf("%d\n", search());
}
