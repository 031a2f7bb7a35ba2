"""`irfuzz exec`"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from irfuzz.cli import options
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError, nearest

if TYPE_CHECKING:
    from irfuzz import ir


# Unknown options are let through, so that "-1" and "-0.5" arrive as arguments.
@click.command("exec", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("file", type=options.PATH)
@click.argument("arguments", metavar="[ARG]...", nargs=-1)
@click.option("--function", metavar="F", help="Default: main, or the only function.")
@click.option("--trace", is_flag=True, help="Print each instruction with its value.")
@options.number("--fuel", least=1, help="Give up after this many steps.")
def execute(file: Path, arguments: tuple[str, ...], function: str | None, trace: bool, fuel: int | None) -> None:
    """Interpret a function, and explain poison and UB.

    FILE is text or bitcode. Each ARG is an IR constant, such as -3, poison, 1.5 or '<1, 2>'.
    """
    from irfuzz.interpret import Ending, Unsupported, run_program
    from irfuzz.interpret.program import PROGRAM_FUEL
    from irfuzz.llvm.files import read_module

    for word in (str(file), *arguments):
        if word.startswith("--"):
            raise InputError(f"No such option: {word}.{nearest(word, ('--function', '--trace', '--fuel'))}")
    entry = _entry(read_module(file), function, file)
    try:
        result = run_program(entry, arguments, fuel or PROGRAM_FUEL, trace)
    except Unsupported as error:
        options.warn(f"{file}: @{entry.name} is unsupported: {error}")
        sys.exit(Exit.INCOMPLETE)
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
    sys.exit(statuses.get(result.ending, Exit.CLEAN))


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
