"""Options that several commands share. Like every command's module, this imports nothing heavy at the top."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from irfuzz.check.outcome import Need
from irfuzz.errors import InputError
from irfuzz.report.escapes import printable

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.check.subject import Subject
    from irfuzz.check.subjects.loading import SubjectOptions

Command = TypeVar("Command", bound=Callable[..., Any])

DEFAULT_OUT = Path("irfuzz-out")


class Exit(IntEnum):
    CLEAN = 0
    FINDING = 1
    BAD_INPUT = 2
    INCOMPLETE = 3


PASS_HELP = "A built-in pass, FILE.py:NAME, MODULE:NAME, llvm:PASSES, opt:PIPELINE, llc:FLAGS or cmd:PROGRAM."

PATH = click.Path(path_type=Path, readable=False)  # the commands say what is wrong with a path


def _duration(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    from irfuzz.campaign.config import parse_duration

    try:
        return parse_duration(text)
    except ValueError as error:
        raise InputError(f"{option.opts[0]} {error}") from None


def duration(*names: str, help: str) -> Callable[[Command], Command]:
    return click.option(*names, metavar="T", callback=_duration, help=help)


def number(
    *names: str, least: int, help: str, metavar: str = "N", default: int | None = None
) -> Callable[[Command], Command]:
    def at_least(context: click.Context, option: click.Parameter, value: int | None) -> int | None:
        if value is not None and value < least:
            raise InputError(f"{names[0]} must be at least {least}, not {value}")
        return value

    return click.option(*names, type=int, callback=at_least, help=help, metavar=metavar, default=default)


passes = click.option("--pass", "passes", metavar="P", multiple=True, help=f"{PASS_HELP} Repeatable.")
corpus = click.option(
    "--corpus", metavar="DIR", type=PATH, multiple=True, help="Mutate the IR in this folder or file. Repeatable."
)
config = click.option("--config", metavar="FILE", type=PATH, help="Default: [tool.irfuzz] in ./pyproject.toml.")
junit = click.option("--junit", metavar="FILE", type=PATH, help="Write the results as JUnit XML.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON alone on stdout.")


def _needs(context: click.Context, option: click.Parameter, names: Sequence[str]) -> tuple[Need, ...]:
    try:
        return tuple(map(Need.named, names))
    except ValueError as error:
        raise InputError(f"--ignore: {error}") from None


ignore = click.option(
    "--ignore",
    metavar="NEED",
    multiple=True,
    callback=_needs,
    help=f"Let failures pass that need this: {', '.join(Need)}. Repeatable.",
)


def out(**more: Any) -> Callable[[Command], Command]:
    default = "" if more.get("required") else f" Default: {DEFAULT_OUT}."
    return click.option("--out", metavar="DIR", type=PATH, help=f"The output folder.{default}", **more)


def running(command: Command) -> Command:
    """The options that say how a pass is run. The command takes them as `**running`, for `subject_options`."""
    return click.option("--opt", metavar="PATH", help="The opt that runs opt: passes.")(running_any_opt(command))


def running_any_opt(command: Command) -> Command:
    for option in (
        click.option("--fail-on-missed", is_flag=True, default=None, help="Fail on a lost optimization too."),
        click.option(
            "--baseline-plugin", "baseline_plugins", metavar="PATH", multiple=True, help="The baseline's. Repeatable."
        ),
        click.option("--baseline", metavar="OPT | P", help="The opt, or the pass, without the patch under review."),
        number("--memory-limit", least=0, metavar="MB", help="What a pass may allocate; 0 for any. Default: 1024."),
        duration("--time-limit", help="The CPU time on one case that makes a hang. Default: 5s."),
        click.option("--jit/--no-jit", default=None, help="Cross-check with native code. Default: for Python passes."),
        click.option("--valgrind", is_flag=True, default=None, help="Run opt or the command under memcheck."),
        click.option("--load-pass-plugin", "plugins", metavar="PATH", multiple=True, help="For opt. Repeatable."),
        click.option("--llc", metavar="PATH", help="The llc that runs llc: passes."),
        click.option("--opt-arg", "opt_args", metavar="FLAG", multiple=True, help="A flag for opt. Repeatable."),
    ):
        command = option(command)
    return command


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those of some options that the user did give."""
    return {name: value for name, value in values.items() if value is not None and value != ()}


def subject_options(running: Mapping[str, Any]) -> SubjectOptions:
    from irfuzz.check.subjects.loading import SubjectOptions

    lists = {name: tuple(value) for name, value in running.items() if isinstance(value, list)}  # from a file
    return SubjectOptions(**given({**running, **lists}))


_FLAGS = {
    "opt": "--opt",
    "llc": "--llc",
    "opt_args": "--opt-arg",
    "plugins": "--load-pass-plugin",
    "valgrind": "--valgrind",
    "jit": "--no-jit",
    "baseline_plugins": "--baseline-plugin",
    "fail_on_missed": "--fail-on-missed",
}


def refuse_idle(running: Mapping[str, Any], passes: Sequence[str], *, loads: bool = True) -> None:
    from irfuzz.check.subjects.loading import refuse_idle_options

    refuse_idle_options(running, passes, _FLAGS, loads=loads)


def one_subject(pass_name: str, running: Mapping[str, Any]) -> Subject:
    from irfuzz.check.subjects.loading import load_subject

    subject = load_subject(pass_name, subject_options(running))
    refuse_idle(running, [pass_name])
    return subject


def examples(corpus: Sequence[str | Path]) -> list[ir.Function]:
    """The functions under `--corpus`. What was skipped is said on stderr."""
    from irfuzz.campaign.examples import read_examples

    found = read_examples(map(Path, corpus))
    if found.skipped:
        total, first = found.files + len(found.skipped), found.skipped[0].partition("\n")[0]
        warn(f"skipped {len(found.skipped)} of {total} corpus files, such as {first}")
    return found.functions


def warn(message: object) -> None:
    """On stderr. It may quote names from the user's files."""
    print(f"irfuzz: {printable(str(message))}", file=sys.stderr)


def command_line() -> str:
    """This invocation, ready to paste into a shell."""
    return shlex.join(["irfuzz", *sys.argv[1:]])
