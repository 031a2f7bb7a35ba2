"""Running a program under valgrind's memcheck, and reading its XML."""

from __future__ import annotations

import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from irfuzz.errors import InputError
from irfuzz.process.isolation import Output
from irfuzz.process.scratch import run_in_scratch
from irfuzz.process.watch import Death, Limits

_SLOWDOWN = 60
# Optimized LLVM branches on padding and on the bits beside a bit field, so checks of definedness are all noise.
_VALGRIND = (
    "valgrind", "--quiet", "--xml=yes", "--vgdb=no", "--undef-value-errors=no", "--num-callers=24", "--leak-check=full",
    "--show-leak-kinds=definite", "--keep-debuginfo=yes", "--trace-children=yes", "--child-silent-after-fork=yes",
    "--vex-iropt-level=1", "--vex-guest-chase=no",  # most code runs once, so translating it is most of the time
)  # fmt: skip
_STOP = ("--exit-on-first-error=yes", "--error-exitcode=99")
_ERROR = re.compile(r"^<error>$.*?^</error>$", re.MULTILINE | re.DOTALL)
_OWN_FAILURE = re.compile(
    r"(?m)^(?:==\d+== +Valgrind: |valgrind: (?:the 'impossible'|Fatal|m_\w+|failed to)|vex \S+: unhandled).*"
)
_SYSTEM = re.compile(r"(?:/usr)?/(?:s?bin|lib|lib64|libexec)/")
_START_UP = re.compile(r"_dl_|call_init|_GLOBAL__sub_I")


class NativeFrame(NamedTuple):
    binary: str
    function: str
    file: str
    line: int


@dataclass(frozen=True)
class BadAccess:
    """`stacks` maps "used", "erased" or "created" to its frames, innermost first."""

    kind: Literal["use-after-erase", "leak", "crash"]
    what: str
    stacks: dict[str, list[NativeFrame]]


@dataclass(frozen=True)
class MemoryErrors:
    """`own` names the user's binaries. If the run was ended at the error, `log` is what it had printed by then."""

    errors: list[BadAccess]
    own: tuple[str, ...]
    log: str = ""


def require() -> None:
    if shutil.which("valgrind") is None:
        raise InputError("--valgrind needs valgrind on PATH: `apt install valgrind`")


def run(
    command: Sequence[str], text: str, limits: Limits, env: Mapping[str, str], plugins: tuple[str, ...], stops: bool
) -> Output | Death | MemoryErrors:
    """An error need not have a plugin on its stacks to be the plugin's: what it leaks, LLVM's parser made.

    If it `stops`, the first bad access ends the run.
    """
    roomy = Limits(limits.seconds * _SLOWDOWN, limits.memory * 4)
    with TemporaryDirectory(prefix="irfuzz-") as reports:
        result = run_in_scratch(
            [*_VALGRIND, *_STOP * stops, f"--xml-file={reports.replace('%', '%%')}/%p", *command], text, roomy, env
        )
        logs = [path.read_text("utf-8", "replace") for path in sorted(Path(reports).iterdir())]
    errors = [_read(ElementTree.fromstring(element)) for log in logs for element in _ERROR.findall(log)]
    if real := [error for error in errors if not (_is_from_start_up(error) or _is_leak_of_a_utility(error))]:
        return MemoryErrors(real, plugins, result.log if stops and real[0].kind != "leak" else "")
    if errors and stops:
        return run(command, text, limits, env, plugins, stops=False)
    if (said := _OWN_FAILURE.findall(result.log)) or not logs:
        advice = "\nBuild with -gdwarf-4, or use a newer valgrind." * ("debuginfo reader" in result.log)
        words = "\n".join(said) or result.log.strip()
        raise InputError(f"valgrind itself failed on {command[0]}, which says nothing of the pass:\n{words}{advice}")
    return result


def _read(error: ElementTree.Element) -> BadAccess:
    stacks = [[_frame(frame) for frame in stack] for stack in error.findall("stack")]
    what = error.findtext("what") or error.findtext("xwhat/text") or ""
    where = error.findtext("auxwhat") or ""
    if error.findtext("kind", "").startswith("Leak"):
        return BadAccess("leak", what.partition(" in loss record")[0], {"created": stacks[0]})
    what += re.sub(r"^Address \w+ is", ",", where)
    if "free'd" in where and "not stack'd" not in where:
        return BadAccess("use-after-erase", what, dict(zip(("used", "erased", "created"), stacks, strict=False)))
    return BadAccess("crash", what, dict(zip(("used", "created"), stacks, strict=False)))


def _frame(frame: ElementTree.Element) -> NativeFrame:
    file = str(Path(frame.findtext("dir", ""), name)) if (name := frame.findtext("file")) else ""
    return NativeFrame(frame.findtext("obj", ""), frame.findtext("fn", ""), file, int(frame.findtext("line", "0")))


def _is_leak_of_a_utility(error: BadAccess) -> bool:
    """A wrapper's shell, sed and the like leave their memory to the end of the process."""
    binaries = {frame.binary for frame in error.stacks["created"] if frame.binary} if error.kind == "leak" else ()
    return bool(binaries) and all(
        "vgpreload" in binary or (_SYSTEM.match(binary) and "llvm" not in binary.lower()) for binary in binaries
    )


def _is_from_start_up(error: BadAccess) -> bool:
    return any(_START_UP.match(frame.function) for frame in next(iter(error.stacks.values())))
