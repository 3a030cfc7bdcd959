"""The judge's own memory: the command, its workers and their spawners. Linux only."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.harness import JUDGE, Space, show
from benchmarks.speed import write_copies, write_pairs


def own_memory(space: Space) -> None:
    """peak resident memory of all the judge's processes together (target: 300 MB, and flat)"""
    space.copy("solutions", "cases")
    rows = [("the repository's workspace", _peak(space))]
    for count in (10, 100):
        write_pairs(space, count, 1000)
        peak = _peak(space, "solutions/14940/bfs.cpp", "--no-generated")
        rows.append((f"{count} cases of 1000×1000", peak))
    for count in (50, 500):
        write_copies(space, count)
        rows.append((f"{count} solutions", _peak(space, "solutions/1000")))
    show(rows, "from an empty cache", "peak")


def _peak(space: Space, *arguments: str) -> str:
    space.forget()
    command, peak = [*JUDGE, "run", *arguments], 0
    with subprocess.Popen(command, cwd=space.root, env=space.env, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, _resident_pages(run.pid, generations=2))
            time.sleep(0.005)
    assert run.returncode == 0
    return f"{peak * 4096 / 2**20:.0f} MB"


def _resident_pages(pid: int, generations: int) -> int:
    """Shared pages count once for each process, so this errs on the high side."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(_resident_pages(int(c), generations - 1) for c in children if generations)
    return 0
