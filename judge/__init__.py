"""A local judge for grid and BFS problems. The public API: `judge.api` and `judge.strategies`."""

__version__ = "0.1.0"
