"""Which function a pass is at work on, by the line that LLVM logs as it starts, when it is asked to."""

import re
from collections.abc import Iterator

LOG_PASSES = "-debug-pass-manager=quiet"
_START = re.compile(
    rb"^(?:Running pass:|BISECT: running pass) .* on (?:.* in function \(?|function \(|\()?([^ ,)\n]*).*\n?", re.M
)
_OLD_LOOP = (b"Loop", b"Parallel", b"loop")  # older releases do not name a loop's function


def pass_starts(log: bytes) -> Iterator[tuple[int, str]]:
    """The place of each such line, and the function's name. A module pass gives one that no function has."""
    for start in _START.finditer(log):
        if start[1] not in _OLD_LOOP:
            yield start.start(), start[1].decode(errors="replace")


def without_pass_starts(log: str) -> str:
    return _START.sub(b"", log.encode()).decode()
