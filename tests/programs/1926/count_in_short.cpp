// Model-written. Counts the pictures in 16 bits, which a chequered sheet overflows.
// judge: expect WA
#include <cstdio>
#include <queue>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, paper[500][500];

int fill(int r0, int c0) {
    std::queue<int> q;
    q.push(r0 * m + c0);
    paper[r0][c0] = 0;
    int area = 0;
    while (!q.empty()) {
        int r = q.front() / m, c = q.front() % m;
        q.pop();
        area++;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m || paper[y][x] != 1) continue;
            paper[y][x] = 0;
            q.push(y * m + x);
        }
    }
    return area;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &paper[r][c]);
    unsigned short pictures = 0;
    int largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (paper[r][c] != 1) continue;
            int area = fill(r, c);
            pictures++;
            if (area > largest) largest = area;
        }
    printf("%d\n%d\n", pictures, largest);
}
