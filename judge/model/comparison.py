"""Comparing a program's output with the expected one."""

import math
from itertools import zip_longest
from typing import NamedTuple

from judge.model.text import clip, counted
from judge.model.verdict import Verdict


class Mismatch(NamedTuple):
    verdict: Verdict
    reason: str


def significant_lines(output: bytes) -> list[bytes]:
    """The lines without what never matters: blanks at their ends, empty lines at the very end."""
    body = output.rstrip(b" \t\r\n")
    return [line.rstrip(b" \t\r") for line in body.split(b"\n")] if body else []


def compare_outputs(
    expected: bytes, actual: bytes, tolerance: float | None = None
) -> Mismatch | None:
    """None if the output is right; PE if only its white space is wrong; otherwise WA."""
    if expected == actual:
        return None
    want, got = significant_lines(expected), significant_lines(actual)
    for number, (wanted, found) in enumerate(zip_longest(want, got), 1):
        if wanted is not None and found is not None and same_line(wanted, found, tolerance):
            continue
        rest = number - 1
        if _same_apart_from_blanks(b"\n".join(want[rest:]), b"\n".join(got[rest:]), tolerance):
            return Mismatch(Verdict.PE, _blank_difference(number, wanted or b"", found or b""))
        if found is None:
            return Mismatch(Verdict.WA, _early_end(len(got), len(want)))
        if len(want) == len(got) == len(found.split()) == len(want[0].split()) == 1:
            return Mismatch(Verdict.WA, f"expected {_quoted(want[0])}, got {_quoted(found)}")
        return Mismatch(Verdict.WA, _value_difference(number, wanted, found, tolerance))
    return None


def same_value(wanted: bytes, found: bytes, tolerance: float | None) -> bool:
    """Equal text, or real numbers within the tolerance, absolute or relative."""
    if wanted == found or tolerance is None:
        return wanted == found
    try:
        want, got = float(wanted), float(found)
    except ValueError:
        return False
    finite = math.isfinite(want) and math.isfinite(got) and b"_" not in found
    return finite and abs(want - got) <= tolerance * max(1.0, abs(want))


def same_line(wanted: bytes, found: bytes, tolerance: float | None) -> bool:
    if wanted == found or tolerance is None:
        return wanted == found
    return _same_values(wanted.split(b" "), found.split(b" "), tolerance)


def _same_values(want: list[bytes], got: list[bytes], tolerance: float) -> bool:
    pairs = zip(want, got, strict=True)
    return len(want) == len(got) and all(same_value(a, b, tolerance) for a, b in pairs)


def _same_apart_from_blanks(want: bytes, got: bytes, tolerance: float | None) -> bool:
    if tolerance is not None:
        return _same_values(want.split(), got.split(), tolerance)
    blanks = b" \t\r\n\v\f"
    return want.translate(None, blanks) == got.translate(None, blanks)


def _quoted(text: bytes) -> str:
    return repr(clip(text[:200].decode(errors="replace")))


def _early_end(got: int, want: int) -> str:
    if got == 0:
        return "the program printed nothing"
    return f"the output stops after {counted(got, 'line')} of {want:,}"


def _blank_difference(number: int, wanted: bytes, found: bytes) -> str:
    pairs = enumerate(zip_longest(wanted, found))
    start = max(0, next((index for index, (a, b) in pairs if a != b), 0) - 10)
    return (
        f"only the white space differs, first on line {number}: "
        f"expected {_quoted(wanted[start:])}, got {_quoted(found[start:])}"
    )


def _value_difference(
    number: int, wanted: bytes | None, found: bytes, tolerance: float | None
) -> str:
    if wanted is None:
        return f"line {number}: expected the end of the output, got {_quoted(found)}"
    want, got = wanted.split(), found.split()
    for place, (a, b) in enumerate(zip_longest(want, got, fillvalue=b""), 1):
        if not same_value(a, b, tolerance):
            where = f"line {number}" + (f", value {place}" if max(len(want), len(got)) > 1 else "")
            a_text, b_text = (_quoted(v) if v else "the end of the line" for v in (a, b))
            return f"{where}: expected {a_text}, got {b_text}"
    return f"line {number}: expected {_quoted(wanted)}, got {_quoted(found)}"
