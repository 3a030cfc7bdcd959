"""Whether verdicts and comparisons stay the same when they should."""

import json
import subprocess
import sys
from collections import Counter

from benchmarks.harness import JUDGE, ROOT, Space, show

_TRIES = 20
# It ends by itself if this process does.
_BUSY_LOOP = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**5))"


def copies(space: Space) -> None:
    """a program against its copy, 20 times (target: called different once at most)"""
    for name in ("one", "other"):
        space.write(
            f"solutions/14940/{name}.java", (ROOT / "solutions/14940/Main.java").read_text()
        )
    different, options = 0, ("--seconds", 3, "--size", "500x500", "--json", "-")
    for _ in range(_TRIES):
        report = json.loads(space.run(*JUDGE, "compare", *options))
        different += any(result["distinct"] for result in report["results"])
    show([(_TRIES, different)], "tries", "called different")


def under_load(space: Space) -> None:
    """20 uncached runs of the repository's workspace beside two busy loops"""
    space.copy("solutions", "cases")
    verdicts: Counter[tuple[str, str]] = Counter()
    loops = [subprocess.Popen([sys.executable, "-c", _BUSY_LOOP]) for _ in range(2)]
    try:
        for _ in range(_TRIES):
            space.forget()
            verdicts.update((entry["path"], entry["verdict"]) for entry in space.solutions())
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
    show([(*key, count) for key, count in sorted(verdicts.items())], "solution", "verdict", "runs")
