"""Telling a file's problem from its path."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache

# Digits that are no problem's number.
_NOISE = re.compile(
    r"(?<!\d)(?:19|20)\d\d[-._](?:0?[1-9]|1[0-2])[-._](?:0?[1-9]|[12]\d|3[01])(?!\d)"  # a date
    r"|\d+0[01]\s*[-~_]\s*\d+(?:00|99)(?!\d)"  # a range
    r"|\d+x+(?![a-z])\d*",  # a size, or a bucket such as 02xxx
    re.IGNORECASE,
)
_NUMBERED_TITLE = re.compile(r"0*(\d{4,5})(?:\.|번:?)\s+(.+)")
_OTHER_SITES = re.compile(
    r"swea|sw ?expert ?academy|programmers|프로그래머스|leetcode|codeforces|atcoder|codeup|jungol"
    r"|정올|softeer|goorm(?:level)?|cses|uva|poj",
    re.IGNORECASE,
)
_SITE = re.compile(r"boj|baekjoon|백준|acmicpc", re.IGNORECASE)
_LABELLED = re.compile(r"(?i)(?:[a-z]{0,2}|boj|baekjoon|main|prob\w*|sol\w*|백준|문제)[\W_]*\d{4}")
_YEARS = range(2015, 2036)


def plain_name(name: str) -> str:
    """Composed Hangul, ordinary blanks, and ASCII for full-width marks."""
    return name if name.isascii() else unicodedata.normalize("NFKC", name)


def problem_id(word: str) -> str:
    """`02178` is 2178."""
    word = plain_name(word).strip()
    return word.lstrip("0") or word if word.isascii() and word.isdigit() else word


def problem_in(folders: Sequence[str], stem: str, known: Container[str]) -> str | None:
    """The problem that a path names, known to the judge or not."""
    names = [plain_name(name) for name in (*folders, stem)]
    if "solutions" in names[:-1]:
        below = names[len(names) - names[::-1].index("solutions", 1) :]
        first = problem_id(below[0])
        if first in known or (len(below) > 1 and _is_own_folder(first, below[-1])):
            return first
    if is_of_another_site(names):
        return None
    titled = _NUMBERED_TITLE.fullmatch(names[-2]) if folders else None
    if titled and titled[2] == names[-1]:
        return titled[1]  # any digits in the file's name belong to the title
    candidates = []
    for name in reversed(names):
        candidates += sorted(_numbers_in(name), key=lambda number: number not in known)
    # A year counts only if nothing else does.
    candidates.sort(key=lambda number: int(number) in _YEARS and number not in known)
    folder = problem_id(names[-2]) if folders else ""
    if folder in known and folder.isdigit() and _is_mere_remark(names[-1], folder, known):
        return folder
    return candidates[0] if candidates else None


def _is_mere_remark(stem: str, folder: str, known: Container[str]) -> bool:
    """As in 2178/queue_of_10000.cpp: the number follows ordinary words, and is no known problem."""
    labelled = _LABELLED.match(stem) or any(number in known for number in _numbers_in(stem))
    return not labelled and _is_own_folder(folder, stem)


def is_of_another_site(names: Sequence[str]) -> bool:
    """Other sites number their problems too. The mention nearest to the file decides."""
    for name in reversed(names):
        if _SITE.search(name):
            return False
        if _OTHER_SITES.fullmatch(re.split(r"[_\d-]", plain_name(name))[0]):
            return True
    return False


def _is_own_folder(name: str, stem: str) -> bool:
    """A number that is neither a year nor the bucket of the file's own number."""
    if _numbers_in(name) != (name,) or int(name) in _YEARS:
        return False
    in_bucket = any(0 < int(number) - int(name) < 1000 for number in _numbers_in(stem))
    return not (int(name) % 100 == 0 and in_bucket)


@lru_cache(maxsize=4096)
def _numbers_in(name: str) -> tuple[str, ...]:
    digits = re.findall(r"[0-9]+", _NOISE.sub(" ", name))
    return tuple(str(int(word)) for word in digits if len(word) < 7 and 1000 <= int(word) < 100_000)
