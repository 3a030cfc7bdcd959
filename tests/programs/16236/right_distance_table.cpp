// Model-written. Finds all distances, then scans in reading order for the nearest fish.
// judge: expect AC
#include <cstdio>
#include <cstring>
#include <queue>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, sea[400], dist[400];

void search(int start, int size) {
    memset(dist, -1, sizeof dist);
    dist[start] = 0;
    std::queue<int> q;
    for (q.push(start); !q.empty(); q.pop())
        for (int d = 0; d < 4; d++) {
            int r = q.front() / n + dr[d], c = q.front() % n + dc[d], next = r * n + c;
            if (r < 0 || r >= n || c < 0 || c >= n || dist[next] >= 0 || sea[next] > size) continue;
            dist[next] = dist[q.front()] + 1;
            q.push(next);
        }
}

int main() {
    int shark = 0, size = 2, eaten = 0, seconds = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i]);
        if (sea[i] == 9) shark = i, sea[i] = 0;
    }
    while (true) {
        search(shark, size);
        int prey = -1;
        for (int i = 0; i < n * n; i++)
            if (sea[i] && sea[i] < size && dist[i] > 0 && (prey < 0 || dist[i] < dist[prey]))
                prey = i;
        if (prey < 0) break;
        seconds += dist[prey];
        sea[prey] = 0;
        shark = prey;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
}
