// Model-written. Scans the whole box once for each day.
// judge: expect TLE
#include <cstdio>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, box[1000][1000];

int main() {
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &box[r][c]);
    bool changed = true;
    for (int day = 1; changed; day++) {
        changed = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (box[r][c] != day) continue;
                for (int d = 0; d < 4; d++) {
                    int y = r + dr[d], x = c + dc[d];
                    if (y < 0 || y >= n || x < 0 || x >= m || box[y][x] != 0) continue;
                    box[y][x] = day + 1;
                    changed = true;
                }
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
