// Model-written. One queue for both, with the water ahead of the hedgehog.
// judge: expect AC
#include <cstdio>
#include <queue>

struct Step { int r, c, minute; };
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m;
char grid[50][51];

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    std::queue<Step> q;
    for (char who : {'*', 'S'})
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (grid[r][c] == who) q.push({r, c, 0});
    for (; !q.empty(); q.pop()) {
        Step s = q.front();
        char who = grid[s.r][s.c];
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            if (who == 'S' && grid[r][c] == 'D') return printf("%d\n", s.minute + 1), 0;
            if (grid[r][c] != '.') continue;
            grid[r][c] = who;
            q.push({r, c, s.minute + 1});
        }
    }
    puts("KAKTUS");
}
