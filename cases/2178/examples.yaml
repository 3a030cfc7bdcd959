cases:
  - name: the route has to go up
    grid: |
      10111
      10101
      11101
    output: 11
