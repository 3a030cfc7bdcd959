// Model-written. Stacks the layers as one tall grid, so a last row touches the next first.
// judge: expect WA
#include <cstdio>
#include <queue>

int n, m, h, box[10000][100];

int main() {
    scanf("%d %d %d", &m, &n, &h);
    const int dr[] = {-1, 1, 0, 0, -n, n}, dc[] = {0, 0, -1, 1, 0, 0};
    std::queue<int> q;
    for (int r = 0; r < n * h; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &box[r][c]);
            if (box[r][c] == 1) q.push(r * m + c);
        }
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        for (int d = 0; d < 6; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n * h || x < 0 || x >= m || box[y][x] != 0) continue;
            box[y][x] = box[r][c] + 1;
            q.push(y * m + x);
        }
    }
    int last = 1;
    for (int r = 0; r < n * h; r++)
        for (int c = 0; c < m; c++) {
            if (box[r][c] == 0) return puts("-1"), 0;
            if (box[r][c] > last) last = box[r][c];
        }
    printf("%d\n", last - 1);
}
