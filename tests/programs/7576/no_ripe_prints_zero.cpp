// Model-written. Prints 0 when no tomato is ripe at the start.
// judge: expect WA
#include <cstdio>
#include <queue>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, box[1000][1000];

int main() {
    scanf("%d %d", &m, &n);
    std::queue<int> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int value;
            scanf("%d", &value);
            box[r][c] = value;
            if (value == 1) q.push(r * m + c);
        }
    if (q.empty()) return puts("0"), 0;
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m || box[y][x] != 0) continue;
            box[y][x] = box[r][c] + 1;
            q.push(y * m + x);
        }
    }
    int last = 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (box[r][c] == 0) return puts("-1"), 0;
            if (box[r][c] > last) last = box[r][c];
        }
    printf("%d\n", last - 1);
}
