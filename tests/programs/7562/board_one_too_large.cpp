// Model-written. Allows row and column l, which gives a shortcut at the far corner.
// judge: expect WA
#include <cstdio>
#include <cstring>
#include <queue>

const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int dist[301][301];

int search(int l, int r0, int c0, int r1, int c1) {
    memset(dist, -1, (l + 1) * sizeof dist[0]);
    std::queue<int> q;
    q.push(r0 * 301 + c0);
    dist[r0][c0] = 0;
    while (!q.empty()) {
        int r = q.front() / 301, c = q.front() % 301;
        q.pop();
        if (r == r1 && c == c1) return dist[r][c];
        for (int d = 0; d < 8; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y > l || x < 0 || x > l || dist[y][x] != -1) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push(y * 301 + x);
        }
    }
    return -1;
}

int main() {
    int cases, l, r0, c0, r1, c1;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d %d %d", &l, &r0, &c0, &r1, &c1);
        printf("%d\n", search(l, r0, c0, r1, c1));
    }
}
