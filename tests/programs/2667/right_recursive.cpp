// Model-written. A recursive fill that returns the size of the block.
// judge: expect AC
#include <algorithm>
#include <cstdio>
#include <vector>

int n;
char grid[25][26];

int fill(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] != '1') return 0;
    grid[r][c] = '0';
    return 1 + fill(r - 1, c) + fill(r + 1, c) + fill(r, c - 1) + fill(r, c + 1);
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    std::vector<int> sizes;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '1') sizes.push_back(fill(r, c));
    std::sort(sizes.begin(), sizes.end());
    printf("%zu\n", sizes.size());
    for (int size : sizes) printf("%d\n", size);
}
