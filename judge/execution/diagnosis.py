"""Reading a crash or a compiler's complaint: its name, its line, and what to do about it."""

import re
import signal
from typing import NamedTuple

from judge.execution.language import Language
from judge.execution.runner import Execution
from judge.model.text import clip

_OUT_OF_MEMORY = re.compile(
    r"^MemoryError\b|java\.lang\.OutOfMemoryError|std::bad_alloc|^memory allocation of \d+ bytes"
    r"|JavaScript heap out of memory|Array buffer allocation failed|^fatal error: .*out of memory"
    r"|AddressSanitizer: (?:out-of-memory|allocation-size-too-big|requested allocation size)",
    re.MULTILINE,
)
READS_A_FILE = (
    "On the site there is no file to open. Read standard input, and print to standard output."
)
_SANITIZE = "For C and C++, add --sanitize to see the line."
# The first pattern that is found in the crash's name or its messages gives the hint.
_HINTS = (
    (
        r"RecursionError",
        "Python stops at 1,000 nested calls. Use a queue, or sys.setrecursionlimit.",
    ),
    (r"StackOverflow|call stack size|stack overflow", "The recursion is too deep. Use a queue."),
    (
        r"No module named|Cannot find module",
        "The site has only the standard library (no NumPy), and takes one file. Drop the import.",
    ),
    (
        r"\b(?:scanf|gets|strcpy|fopen|freopen|printf)_s\b",
        "The _s functions exist only in Visual Studio, not on the site. Use scanf and its kin.",
    ),
    (r"FileNotFound|NoSuchFile|ENOENT|No such file or directory \(os|kind: NotFound", READS_A_FILE),
    (
        r"PermissionError|EACCES|Permission denied",
        "A solution may not write files or use the network, here or on the site.",
    ),
    (
        r"bits/stdc\+\+\.h.* not found",
        "Apple's compiler lacks bits/stdc++.h. Name GCC in judge.yaml.",
    ),
    (r"import statement outside a module", "The site runs CommonJS. Use require(), not import."),
    (r"EOFError|NoSuchElementException", "It may be reading more than the input holds."),
    (r"^SIGSEGV|^SIGBUS", f"It touched memory that is not its own. {_SANITIZE}"),
    (r"^SIGFPE", f"It divided by zero. {_SANITIZE}"),
    (r"^exit code", "The site takes any exit code but 0 as an error."),
)


class Crash(NamedTuple):
    kind: str
    reason: str
    hint: str


def ran_out_of_memory(stderr: str) -> bool:
    return _OUT_OF_MEMORY.search(stderr) is not None


def error_name(language: Language, stderr: str) -> str:
    """The exception or panic that the language's runtime reported, if any."""
    matches = list(re.finditer(language.error_name, stderr)) if language.error_name else []
    groups = matches[-1].groups() if matches else ()
    return clip(next((group for group in groups if group), "").strip(), 70)


def explain_crash(language: Language, execution: Execution, stderr: str) -> Crash:
    if execution.stopped == "processes":
        return Crash("processes", "it started hundreds of processes", "")
    name = error_name(language, stderr)
    reason = name or _ending(execution.status)
    if name and (line := re.search(language.error_line, stderr)):
        reason += f" at line {line[1]}"
    # Numbers in a message change as the input shrinks; the kind of failure does not.
    kind = re.sub(r"-?(?:0x[0-9a-f]+|\d+)", "N", name) or reason
    return Crash(kind, reason, hint_for(f"{reason}\n{stderr[-4000:]}"))


def hint_for(message: str) -> str:
    return next((hint for pattern, hint in _HINTS if re.search(pattern, message)), "")


def _ending(status: int) -> str:
    if status >= 0:
        return f"exit code {status}"
    known = {member.value: member.name for member in signal.Signals}
    return known.get(-status, f"signal {-status}")
