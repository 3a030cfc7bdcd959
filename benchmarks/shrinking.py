"""How small the counterexamples get, and what that costs."""

import json
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import FOUNDING, JUDGE, PROGRAMS, Space, show

# For each program that fails by WA, PE or RE, the smallest failing grid known, as rows and columns.
SMALLEST: dict[str, list[int]] = json.loads(Path(__file__).with_name("smallest.json").read_text())


def counterexamples(space: Space) -> None:
    """shrunk inputs against the smallest known (target: nine in ten within 1.5× the area)"""
    results = space.solutions(*(PROGRAMS / name for name in SMALLEST))
    assert {result["problem"] for result in results} == set(FOUNDING)
    rows, close, tiny, again = [], 0, [], 0
    for result in results:
        name, failure = "/".join(Path(result["path"]).parts[-2:]), result["failure"]
        known = SMALLEST[name][0] * SMALLEST[name][1]
        with open(failure["input_file"]) as file:
            height, width = map(int, file.readline().split())
        close += height * width <= 1.5 * known
        tiny += [height * width] if max(SMALLEST[name]) <= 3 else []
        again += _fails_alone(space, result)
        if height * width > 1.5 * known or height * width < known:
            rows.append((name, f"{height}×{width}", "×".join(map(str, SMALLEST[name]))))
    show(rows, "not within 1.5×, or a new smallest", "shown", "known")
    spent = [result["failure"]["shrinking"] for result in results]
    runs, seconds = ([one[key] for one in spent] for key in ("runs", "seconds"))
    figures = [
        ("legal, and failing again when run alone", f"{again} of {len(results)}"),
        ("within 1.5× the smallest known area", f"{close} of {len(results)}"),
        (f"most cells, of {len(tiny)} faults that show on 3×3", max(tiny)),
        ("runs: median, most", f"{median(runs):.0f}, {max(runs)}"),
        ("seconds: median, most", f"{median(seconds):.1f}, {max(seconds):.1f}"),
        ("stopped early", sum(one["stopped_early"] for one in spent)),
    ]
    show(figures, "counterexamples", "")


def _fails_alone(space: Space, result: dict[str, Any]) -> bool:
    """An illegal input would end with status 2, which `run` does not allow."""
    arguments = (result["path"], "--input", result["failure"]["input_file"], "--json", "-")
    report = json.loads(space.run(*JUDGE, "run", *arguments, allowed=(0, 1)))
    return bool(report["solutions"][0]["verdict"] == result["verdict"])
