# A problem of your own. Every line is optional, and each step buys more checking.

# Step 1: put cases in this folder, as YAML or as NAME.in and NAME.out. Try `judge add`.

# Step 2: the limits, as the problem's page states them.
# time_limit: 1          # seconds (default: 2)
# memory_limit: 128      # MB (default: 256)
# extra_time: false      # the page says "no extra time"
# tolerance: 1e-6        # for answers that are real numbers
# checker: check.py      # for many right answers: check.py INPUT OUTPUT ANSWER exits 0 or 1

# Step 3: programs in any language, with paths that start at this folder.
# oracle: sure.py        # a solution that you trust; it may be slow
# oracle_time_limit: 10  # inputs that take it longer go unchecked
# generator: make.py     # make.py SEED prints one input
# validator: legal.py    # reads an input, and exits 0 if it is legal

# Step 4: if the input is a grid, this and an oracle give the whole suite, and shrinking.
# grid:
#   header: rows cols    # or: cols rows; or: side
#   rows: 2..1000
#   cols: 2..1000
#   separator: none      # or: space
#   open: "."
#   wall: "#"
#   markers: {S: 1, E: 1, F: 0..}
#   corners: any         # or: open (both end cells are); or: joined (by a route)
