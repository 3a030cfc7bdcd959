// Model-written. Moves of one in a flat array pass from the end of a row to the start of the next.
// judge: expect WA
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<char> grid(n * m);
    for (char &cell : grid) cin >> cell;
    vector<int> dist(n * m), queue{0};
    dist[0] = 1;
    for (size_t i = 0; i < queue.size(); i++) {
        int at = queue[i];
        for (int to : {at + 1, at - 1, at + m, at - m}) {
            if (to < 0 || to >= n * m || grid[to] != '1' || dist[to]) continue;
            dist[to] = dist[at] + 1;
            queue.push_back(to);
        }
    }
    cout << dist.back() << '\n';
}
