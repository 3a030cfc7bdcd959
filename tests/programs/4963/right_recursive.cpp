// Model-written. A recursive fill over the three by three block around each cell.
// judge: expect AC
#include <cstdio>

int w, h, land[50][50];

void sink(int r, int c) {
    if (r < 0 || r >= h || c < 0 || c >= w || !land[r][c]) return;
    land[r][c] = 0;
    for (int y = r - 1; y <= r + 1; y++)
        for (int x = c - 1; x <= c + 1; x++) sink(y, x);
}

int main() {
    while (scanf("%d %d", &w, &h) == 2 && w) {
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++) scanf("%d", &land[r][c]);
        int islands = 0;
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                if (land[r][c]) sink(r, c), islands++;
        printf("%d\n", islands);
    }
}
