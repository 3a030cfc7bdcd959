"""Reports as web pages: one file each, which needs no network."""

from judge.report.html.comparison import comparison_page
from judge.report.html.run import run_page

__all__ = ["comparison_page", "run_page"]
