"""`irfuzz exec`"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from irfuzz.cli.options import Exit
from irfuzz.errors import InputError, nearest

if TYPE_CHECKING:
    from irfuzz import ir

# So that "-1" and "-0.5" arrive as arguments.
CONTEXT = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def execute(
    file: Annotated[Path, Argument(metavar="FILE", help="Text or bitcode.")],
    arguments: Annotated[
        list[str] | None, Argument(metavar="[ARG]...", help="IR constants, such as -3, poison, 1.5 or '<1, 2>'.")
    ] = None,
    function: Annotated[str | None, Option(metavar="F", help="Default: main, or the only function.")] = None,
    trace: Annotated[bool, Option("--trace", help="Print each instruction with its value.")] = False,
    fuel: Annotated[int | None, Option(metavar="N", min=1, help="Give up after this many steps.")] = None,
) -> None:
    """Interpret a function, and explain poison and undefined behaviour."""
    from irfuzz.interpret import Ending, Unsupported, run_program
    from irfuzz.interpret.program import PROGRAM_FUEL
    from irfuzz.llvm.files import read_module

    for word in (str(file), *(arguments or ())):
        if word.startswith("--"):
            raise InputError(f"No such option: {word}.{nearest(word, ('--function', '--trace', '--fuel'))}")
    entry = _entry(read_module(file), function, file)
    try:
        result = run_program(entry, arguments or [], fuel or PROGRAM_FUEL, trace)
    except Unsupported as error:
        print(f"irfuzz: {file}: @{entry.name} is unsupported: {error}", file=sys.stderr)
        raise typer.Exit(Exit.INCOMPLETE) from None
    place = None
    for step in result.trace:
        if place != (place := (step.function, step.block)):
            print(f"{step.function} {step.block}:")
        print(
            f"  {step.instruction}{f'  ; {step.value}' if step.value else ''}{f'  ({step.note})' if step.note else ''}"
        )
    sys.stdout.flush()
    sys.stdout.buffer.write(result.output)
    for line in filter(None, (result.value, result.report)):
        print(line)
    statuses = {Ending.UB: Exit.FINDING, Ending.OUT_OF_FUEL: Exit.INCOMPLETE}
    raise typer.Exit(statuses.get(result.ending, Exit.CLEAN))


def _entry(module: ir.Module, name: str | None, file: Path) -> ir.Function:
    defined = {function.name: function for function in module.definitions}
    if not defined:
        raise InputError(f"{file}: it defines no function")
    if name is None and len(defined) == 1:
        return module.definitions[0]
    wanted = (name or "main").removeprefix("@")
    if wanted in defined:
        return defined[wanted]
    names = ", ".join(list(defined)[:10]) + (", ..." if len(defined) > 10 else "")
    hint = nearest(wanted, defined) if name else " Name one with --function."
    raise InputError(f"{file}: it defines no function @{wanted}.{hint} It has: {names}")
