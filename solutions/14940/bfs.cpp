// Breadth-first search on one flat array with a margin of walls, and one write of the output.
#include <charconv>
#include <cstdio>
#include <initializer_list>

const int WIDTH = 1002;
int distance[WIDTH * WIDTH], queue[WIDTH * WIDTH];
char line[2 * WIDTH], output[7 * WIDTH * WIDTH];

int main() {
    int rows, cols, tail = 0;
    if (scanf("%d %d ", &rows, &cols) != 2) return 1;
    for (int r = 1; r <= rows && fgets(line, sizeof line, stdin); r++)
        for (int c = 1; c <= cols; c++) {
            if (line[2 * c - 2] == '1') distance[r * WIDTH + c] = -1;
            if (line[2 * c - 2] == '2') queue[tail++] = r * WIDTH + c;
        }
    for (int head = 0; head < tail; head++)
        for (int step : {1, -1, WIDTH, -WIDTH})
            if (int next = queue[head] + step; distance[next] == -1) {
                distance[next] = distance[queue[head]] + 1;
                queue[tail++] = next;
            }
    char *end = output;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            end = std::to_chars(end, end + 7, distance[r * WIDTH + c]).ptr;
            *end++ = c < cols ? ' ' : '\n';
        }
    fwrite(output, 1, end - output, stdout);
}
