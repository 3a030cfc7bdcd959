// Model-written. Tries every sequence of tilts, moving the marbles a cell at a time.
// judge: expect AC
#include <cstdio>

const int step[] = {-11, 11, -1, 1}, GONE = -1;
char board[110];
int best = 11;

bool advance(int &marble, int other, int d) {
    if (marble == GONE || board[marble + d] == '#' || marble + d == other) return false;
    marble = board[marble + d] == 'O' ? GONE : marble + d;
    return true;
}

void play(int red, int blue, int tilts) {
    if (blue == GONE || tilts >= best) return;
    if (red == GONE) {
        best = tilts;
        return;
    }
    for (int d : step) {
        int r = red, b = blue;
        while (advance(r, b, d) || advance(b, r, d)) {}
        if (r != red || b != blue) play(r, b, tilts + 1);
    }
}

int main() {
    int n, m, red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", board + r * 11);
    for (int at = 0; at < 110; at++) {
        if (board[at] == 'R') red = at;
        if (board[at] == 'B') blue = at;
    }
    play(red, blue, 0);
    printf("%d\n", best > 10 ? -1 : best);
}
