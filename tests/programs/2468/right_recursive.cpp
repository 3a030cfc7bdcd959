// Model-written. A recursive fill at every level from 0 to 99.
// judge: expect AC
#include <cstdio>
#include <cstring>

int n, level, height[102][102];
bool seen[102][102];

void fill(int r, int c) {
    if (seen[r][c] || height[r][c] <= level) return;
    seen[r][c] = true;
    fill(r - 1, c), fill(r + 1, c), fill(r, c - 1), fill(r, c + 1);
}

int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &height[r][c]);
    int best = 0;
    for (level = 0; level < 100; level++) {
        memset(seen, 0, sizeof seen);
        int regions = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (!seen[r][c] && height[r][c] > level) fill(r, c), regions++;
        if (regions > best) best = regions;
    }
    printf("%d\n", best);
}
