"""Options that several commands share. Like every command's module, this imports nothing heavy at the top."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.check.subjects import SubjectOptions

DEFAULT_OUT = Path("irfuzz-out")


class Exit(IntEnum):
    CLEAN = 0
    FINDING = 1
    BAD_INPUT = 2
    INCOMPLETE = 3


PASS_HELP = "A built-in pass, FILE.py:NAME, MODULE:NAME, llvm:PASSES, opt:PIPELINE or cmd:PROGRAM."

PassOption = Annotated[str | None, Option("--pass", metavar="P", help=PASS_HELP)]
PassesOption = Annotated[list[str] | None, Option("--pass", metavar="P", help=f"{PASS_HELP} Repeatable.")]
OptOption = Annotated[str | None, Option("--opt", metavar="PATH", help="The opt that runs opt: passes.")]
PluginsOption = Annotated[
    list[str] | None, Option("--load-pass-plugin", metavar="PATH", help="A pass plugin for opt. Repeatable.")
]
ValgrindOption = Annotated[bool, Option("--valgrind", help="Run opt or the command under valgrind's memcheck.")]
JitOption = Annotated[
    bool | None, Option("--jit/--no-jit", help="Cross-check with native code. Default: for Python passes.")
]
TimeLimitOption = Annotated[
    str | None, Option("--time-limit", metavar="T", help="CPU time on one case that counts as a hang. Default: 5s.")
]
MemoryLimitOption = Annotated[
    int | None, Option("--memory-limit", metavar="MB", min=0, help="What a pass may allocate. Default: 1024.")
]
ConfigOption = Annotated[
    Path | None, Option("--config", metavar="FILE", help="Default: [tool.irfuzz] in ./pyproject.toml.")
]
JunitOption = Annotated[Path | None, Option("--junit", metavar="FILE", help="Write the results as JUnit XML.")]
OutOption = Annotated[Path, Option("--out", metavar="DIR", help="The output folder.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON alone on stdout.")]


def subject_options(opt: str | None, plugins: list[str] | None, valgrind: bool) -> SubjectOptions:
    from irfuzz.check.subjects import SubjectOptions

    return SubjectOptions(opt=opt, plugins=tuple(plugins or ()), valgrind=valgrind)


def duration(option: str, text: str | None) -> float | None:
    from irfuzz.campaign.config import parse_duration

    try:
        return None if text is None else parse_duration(text)
    except ValueError as error:
        raise InputError(f"{option} {error}") from None


def examples(corpus: Sequence[str | Path] | None) -> list[ir.Function]:
    """The functions under `--corpus`. What was skipped is said on stderr."""
    from irfuzz.campaign.examples import read_examples

    found = read_examples(map(Path, corpus or ()))
    if found.skipped:
        total, first = found.files + len(found.skipped), found.skipped[0].partition("\n")[0]
        print(f"irfuzz: skipped {len(found.skipped)} of {total} corpus files, such as {first}", file=sys.stderr)
    return found.functions


def command_line() -> str:
    """This invocation, ready to paste into a shell."""
    return shlex.join(["irfuzz", *sys.argv[1:]])
