// Model-written. Distances are stored in an Int16Array and wrap after 32767.
// judge: expect WA
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const grid = lines.slice(1).map((line) => line.split(" ").map(Number));
const dist = grid.map((row) => Int16Array.from(row, (value) => (value === 1 ? -1 : 0)));
const tr = grid.findIndex((row) => row.includes(2));
let level = [[tr, grid[tr].indexOf(2)]];
for (let d = 1; level.length > 0; d++) {
  const next = [];
  for (const [r, c] of level) {
    for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] !== 1) continue;
      grid[nr][nc] = 0;
      dist[nr][nc] = d;
      next.push([nr, nc]);
    }
  }
  level = next;
}
console.log(dist.map((row) => row.join(" ")).join("\n"));
