// Model-written. A ring queue of 100,000 cells overwrites itself with many sources.
// judge: expect WA
#include <cstdio>

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, box[1000][1000];

struct Queue {
    static const int SIZE = 100000;
    int item[SIZE], head = 0, tail = 0;
    bool empty() { return head == tail; }
    int front() { return item[head]; }
    void pop() { head = (head + 1) % SIZE; }
    void push(int v) { item[tail] = v, tail = (tail + 1) % SIZE; }
} q;

int main() {
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int value;
            scanf("%d", &value);
            box[r][c] = value;
            if (value == 1) q.push(r * m + c);
        }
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
