"""Finding LLVM's programs on this machine."""

from __future__ import annotations

import os
import re
import shutil
from functools import cache
from pathlib import Path

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.process.isolation import Output, run_program
from irfuzz.process.watch import Limits

PROBING = Limits(seconds=60)
PLAINEST_MODULE = "define void @f() {\n  ret void\n}\n"


class MissingTool(InputError):
    """A program that is needed is not installed."""


def find_tool(tool: str, program: str | None) -> str:
    """The path of `program`, or else of the newest `opt` or `llc` that is installed."""
    if path := shutil.which(program) if program else installed(tool):
        return str(Path(path).absolute())
    release = named[1] if (named := re.fullmatch(rf"{tool}-(\d+)", program or "")) else ir.LATEST_RELEASE
    raise MissingTool(
        f"cannot find {program or tool}. Install LLVM (`apt install llvm-{release}`, `brew install llvm`) "
        f"and name its {tool} with --{tool} PATH, or use "
        f"{'an llvm: pass' if tool == 'opt' else '--pass codegen'}, which needs nothing more."
    )


def sibling(path: str, tool: str) -> str:
    """The `opt` or `llc` of the same build as another."""
    folder, name = os.path.split(path)
    return os.path.join(folder, re.sub(r"^(opt|llc)(?=$|-\d)", tool, name))


def installed(tool: str) -> str | None:
    releases = range(ir.LATEST_RELEASE - 1, ir.OLDEST_RELEASE - 1, -1)
    names = [f"{tool}-{ir.LATEST_RELEASE}", tool, *(f"{tool}-{number}" for number in releases)]
    return next(filter(None, map(shutil.which, names)), None)


def release_of(version: str) -> int:
    """The release whose syntax to print for it."""
    return min(int(version.partition(".")[0]), ir.LATEST_RELEASE)


@cache
def version_of(path: str, tool: str = "opt") -> str:
    try:
        printed = run_program([path, "--version"], b"", PROBING)
    except OSError as error:
        raise InputError(f"cannot run {path}: {error.strerror}") from None
    found = re.search(r"LLVM version ((\d+)\S*)", printed.text) if isinstance(printed, Output) else None
    if found is None:
        raise InputError(f"{path} is not LLVM's {tool}: `{path} --version` names no LLVM version")
    if int(found[2]) < ir.OLDEST_RELEASE:
        raise InputError(f"{path} is from LLVM {found[1]}; irfuzz needs LLVM {ir.OLDEST_RELEASE} or later")
    return found[1]
