"""Options that several commands share. Like every command's module, this imports nothing heavy at the top."""

from __future__ import annotations

import shlex
import sys
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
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
OutOption = Annotated[Path, Option("--out", metavar="DIR", help="The output folder.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON alone on stdout.")]


def subject_options(opt: str | None, plugins: list[str] | None, valgrind: bool) -> SubjectOptions:
    from irfuzz.check.subjects import SubjectOptions

    return SubjectOptions(opt=opt, plugins=tuple(plugins or ()), valgrind=valgrind)


def command_line() -> str:
    """This invocation, ready to paste into a shell."""
    return shlex.join(["irfuzz", *sys.argv[1:]])
