// Model-written. Finishes the search from each ripe tomato before it starts the next.
// judge: expect WA
#include <cstdio>
#include <queue>

struct Cell { int z, r, c; };
const int dz[] = {0, 0, 0, 0, 1, -1}, dr[] = {-1, 1, 0, 0, 0, 0}, dc[] = {0, 0, -1, 1, 0, 0};
int n, m, h, box[100][100][100];
std::queue<Cell> q;

void spread() {
    while (!q.empty()) {
        Cell at = q.front();
        q.pop();
        for (int d = 0; d < 6; d++) {
            int z = at.z + dz[d], r = at.r + dr[d], c = at.c + dc[d];
            if (z < 0 || z >= h || r < 0 || r >= n || c < 0 || c >= m) continue;
            if (box[z][r][c] != 0) continue;
            box[z][r][c] = box[at.z][at.r][at.c] + 1;
            q.push({z, r, c});
        }
    }
}

int main() {
    scanf("%d %d %d", &m, &n, &h);
    for (int z = 0; z < h; z++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) scanf("%d", &box[z][r][c]);
    for (int z = 0; z < h; z++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (box[z][r][c] == 1) {
                    q.push({z, r, c});
                    spread();
                }
    int last = 1;
    for (int z = 0; z < h; z++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                if (box[z][r][c] == 0) return puts("-1"), 0;
                if (box[z][r][c] > last) last = box[z][r][c];
            }
    printf("%d\n", last - 1);
}
