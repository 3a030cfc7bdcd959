// Model-written. A recursive fill that leaves the field empty for the next case.
// judge: expect AC
#include <cstdio>

bool field[52][52];

void erase(int y, int x) {
    if (!field[y][x]) return;
    field[y][x] = false;
    erase(y - 1, x), erase(y + 1, x), erase(y, x - 1), erase(y, x + 1);
}

int main() {
    int cases, m, n, k;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d", &m, &n, &k);
        for (int x, y; k--;) {
            scanf("%d %d", &x, &y);
            field[y + 1][x + 1] = true;
        }
        int groups = 0;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= m; x++)
                if (field[y][x]) erase(y, x), groups++;
        printf("%d\n", groups);
    }
}
