// Model-written. Reads the size as height, then width.
// judge: expect WA
#include <cstdio>
#include <queue>

struct State { int r, c, jumps, actions; };
const int dr[] = {-1, 1, 0, 0, 1, 2, 1, 2, -1, -2, -1, -2};
const int dc[] = {0, 0, -1, 1, 2, 1, -2, -1, 2, 1, -2, -1};
int k, w, h, grid[200][200];
bool seen[200][200][31];

int search() {
    std::queue<State> q;
    q.push({0, 0, 0, 0});
    seen[0][0][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.r == h - 1 && s.c == w - 1) return s.actions;
        for (int d = 0; d < 12; d++) {
            int r = s.r + dr[d], c = s.c + dc[d], jumps = s.jumps + (d >= 4);
            if (r < 0 || r >= h || c < 0 || c >= w || grid[r][c]) continue;
            if (jumps > k || seen[r][c][jumps]) continue;
            seen[r][c][jumps] = true;
            q.push({r, c, jumps, s.actions + 1});
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d", &k, &h, &w);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) scanf("%d", &grid[r][c]);
    printf("%d\n", search());
}
