# Your own cases run before the generated ones. There are three ways to write one.
cases:
  - name: a whole input
    input: |
      3 4
      1 1 0 1
      1 2 1 1
      0 1 1 0
    output: |  # optional: without it, the oracle gives the answer
      2 1 0 3
      1 0 1 2
      0 1 2 0
  - name: two rooms
    grid: |  # the header is worked out for you
      1 1 1 0 1 1
      1 2 1 0 1 1
      1 1 1 0 1 0
  - name: a spiral  # `judge problems 14940` shows the shapes
    generate: {shape: spiral, rows: 30, cols: 45, seed: 1}
