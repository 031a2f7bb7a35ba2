"""Which function a pass is at work on, by the line that LLVM logs as it starts, when it is asked to."""

import re
from collections.abc import Iterator

LOG_PASSES = "-debug-pass-manager=quiet"
VERIFYING = "Running pass: VerifierPass on [module]"
_CHORES = (VERIFYING.encode(), b"Running pass: PrintModulePass on [module]")
_START = re.compile(
    rb"^(?:Running pass:|BISECT: running pass) .* on (?:.* in function \(?|function \(|\()?([^ ,)\n]*).*\n?", re.M
)
_OLD_LOOP = (b"Loop", b"Parallel", b"loop")  # older releases do not name a loop's function


def pass_starts(log: bytes) -> Iterator[tuple[int, str]]:
    """The place of each such line, and the function's name. A module pass gives one that no function has.

    Verifying or printing the module gives "".
    """
    for start in _START.finditer(log):
        if start[1] not in _OLD_LOOP:
            yield start.start(), "" if start[0].startswith(_CHORES) else start[1].decode(errors="replace")


def without_pass_starts(log: str) -> str:
    return _START.sub(b"", log.encode()).decode()
