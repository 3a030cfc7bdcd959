// Model-written. Rows pass through BigInt, which drops their leading walls.
// judge: expect WA
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const grid = lines.slice(1).map((line) => String(BigInt(line)));
const key = (r, c) => `${r},${c}`;
const seen = new Set([key(0, 0)]);
const queue = [[0, 0, 1]];
let answer = -1;
for (const [r, c, d] of queue) {
  if (r === n - 1 && c === m - 1) answer = d;
  for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
    if (grid[nr][nc] !== "1" || seen.has(key(nr, nc))) continue;
    seen.add(key(nr, nc));
    queue.push([nr, nc, d + 1]);
  }
}
console.log(String(answer));
