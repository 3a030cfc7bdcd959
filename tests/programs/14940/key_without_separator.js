// Model-written. The visited key joins row and column with no separator, so 1,21 and 12,1 collide.
// judge: expect WA MLE
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const grid = lines.slice(1).map((line) => line.split(" ").map(Number));
const dist = grid.map((row) => Int32Array.from(row, (value) => (value === 1 ? -1 : 0)));
const tr = grid.findIndex((row) => row.includes(2));
let level = [[tr, grid[tr].indexOf(2)]];
const seen = new Set();
for (let d = 1; level.length > 0; d++) {
  const next = [];
  for (const [r, c] of level) {
    for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] !== 1) continue;
      if (seen.has(`${nr}${nc}`)) continue;
      seen.add(`${nr}${nc}`);
      dist[nr][nc] = d;
      next.push([nr, nc]);
    }
  }
  level = next;
}
console.log(dist.map((row) => row.join(" ")).join("\n"));
