// Model-written. Counts with a recursive fill, repaints green as red, and counts again.
// judge: expect AC
#include <cstdio>
#include <cstring>

int n;
char grid[100][101];
bool seen[100][100];

void fill(int r, int c, char colour) {
    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || grid[r][c] != colour) return;
    seen[r][c] = true;
    fill(r - 1, c, colour), fill(r + 1, c, colour), fill(r, c - 1, colour), fill(r, c + 1, colour);
}

int count() {
    memset(seen, 0, sizeof seen);
    int regions = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (!seen[r][c]) fill(r, c, grid[r][c]), regions++;
    return regions;
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    int ordinary = count();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == 'G') grid[r][c] = 'R';
    printf("%d %d\n", ordinary, count());
}
