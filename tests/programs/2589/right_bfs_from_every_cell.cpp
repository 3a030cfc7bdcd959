// Model-written. A breadth-first search from every land cell.
// judge: expect AC
#include <cstdio>
#include <cstring>

const int step[] = {-52, 52, -1, 1};
char grid[52 * 52];
int dist[52 * 52], queue[2500];

int farthest(int start) {
    memset(dist, -1, sizeof dist);
    int tail = 0;
    queue[tail++] = start;
    dist[start] = 0;
    for (int head = 0; head < tail; head++)
        for (int d : step) {
            int next = queue[head] + d;
            if (grid[next] != 'L' || dist[next] >= 0) continue;
            dist[next] = dist[queue[head]] + 1;
            queue[tail++] = next;
        }
    return dist[queue[tail - 1]];
}

int main() {
    int n, m, best = 0;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", grid + r * 52 + 1);
    for (int at = 0; at < 52 * 52; at++) {
        int far = grid[at] == 'L' ? farthest(at) : 0;
        if (far > best) best = far;
    }
    printf("%d\n", best);
}
