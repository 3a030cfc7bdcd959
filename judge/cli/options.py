"""Each option, declared once for all the commands that take it."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, TypeVar

N = TypeVar("N", int, float)


def _number(kind: type[N], low: float, high: float) -> Callable[[str], N]:
    def convert(text: str) -> N:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        whole = "whole " if kind is int else ""
        raise ArgumentTypeError(f"'{text}' is not a {whole}number from {low:,} to {high:,}")

    return convert


def _size(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]{1,9}([xX×][0-9]{1,9}){1,2}", text):
        raise ArgumentTypeError(f"'{text}' is no size. Write rows and columns, as in 500x500")
    return tuple(map(int, re.split("[xX×]", text)))


def _flag(text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": text}


def _value(name: str, text: str, kind: Callable[[str], object] = str) -> dict[str, Any]:
    return {"metavar": name, "help": text, "type": kind}


_OPTIONS = {
    "problem": _value("ID", "the problem, where the path does not name it"),
    "language": _value("NAME", "such as pypy or cpp20; `judge doctor` lists them"),
    "seed": _value("N", "draw other random grids", _number(int, 0, 2**63)),
    "jobs": _value("N", "programs at once (default: one a core, 8 at most)", _number(int, 1, 128)),
    "case": _value("NAME", "only this case, or only this shape's cases"),
    "input": _value("FILE", "only this input (- for standard input); shows what is printed"),
    "all": _flag("go on after a solution's first failure"),
    "thorough": _flag("also every tiny grid, and more seeds at every size (slow)"),
    "no-generated": _flag("only your own cases"),
    "no-shrink": _flag("show a failure on the case as it is"),
    "rerun": _flag("ignore remembered verdicts"),
    "sanitize": _flag("build C and C++ with checks for bad indexes and overflow"),
    "time-limit": _value("SECONDS", "with no language bonus on top", _number(float, 0.001, 3600)),
    "memory-limit": _value("MB", "with no language bonus on top", _number(float, 1, 262_144)),
    "strict": _flag("a warning, or a program that was not judged, fails the run"),
    "save": _flag("add the failing input to your cases, where it runs first"),
    "watch": _flag("judge again whenever a file is saved"),
    "json": _value("FILE", "write the results as JSON (- for standard output)"),
    "html": _value("FILE", "write the results as one web page"),
    "markdown": {
        **_value("FILE", "the table as Markdown (default: to standard output)"),
        "nargs": "?",
        "const": "-",
    },
    "seconds": _value("N", "how long to go on", _number(float, 0.001, 604_800)),
    "size": _value("ROWSxCOLS", "time grids of this size (default: the largest)", _size),
    "scaling": _flag("also time doubling sizes, and say how the time grows"),
    "name": _value("NAME", "the case's name"),
    "output": _value("FILE", "the expected output, for a problem without an oracle"),
    "out": {**_value("DIR", "the folder for the NAME.in and NAME.out files"), "required": True},
    "cases": _flag("list the names of the problem's cases"),
    "port": _value("N", "the port on this machine (default: 10043)", _number(int, 0, 65_535)),
    "once": _flag("stop after one problem"),
}


def add_options(parser: ArgumentParser, names: str) -> None:
    for name in names.split():
        parser.add_argument(f"--{name}", **_OPTIONS[name])


def unset_options() -> dict[str, object]:
    """What each option is for a command that does not take it."""
    return {
        name.replace("-", "_"): False if "action" in spec else None
        for name, spec in _OPTIONS.items()
    }
