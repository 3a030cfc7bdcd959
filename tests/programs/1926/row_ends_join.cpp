// Model-written. Steps by one in a flat index, so the end of a row touches the next row.
// judge: expect WA
#include <cstdio>
#include <queue>

int n, m, paper[500][500];

int fill(int r0, int c0) {
    std::queue<int> q;
    q.push(r0 * m + c0);
    paper[r0][c0] = 0;
    int area = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        area++;
        for (int next : {at - m, at + m, at - 1, at + 1}) {
            if (next < 0 || next >= n * m || paper[next / m][next % m] != 1) continue;
            paper[next / m][next % m] = 0;
            q.push(next);
        }
    }
    return area;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &paper[r][c]);
    int pictures = 0, largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (paper[r][c] != 1) continue;
            int area = fill(r, c);
            pictures++;
            if (area > largest) largest = area;
        }
    printf("%d\n%d\n", pictures, largest);
}
