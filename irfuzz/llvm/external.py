"""Running `opt` or another program on a module, and telling how it ended."""

from __future__ import annotations

import re
from dataclasses import replace

from irfuzz.errors import InputError
from irfuzz.llvm.crashes import QUICK_STACKS, refusal_of
from irfuzz.llvm.progress import LOG_PASSES, without_pass_starts
from irfuzz.llvm.tools import Invalid, Result, Unreadable
from irfuzz.process import memcheck
from irfuzz.process.scratch import run_in_scratch
from irfuzz.process.watch import Death, Limits

_BROKEN_OUTPUT = re.compile(r"LLVM ERROR: Broken (?:module|function) found")


def run_external(command: list[str], text: str, limits: Limits, valgrind: bool, plugins: tuple[str, ...]) -> Result:
    result: Result
    try:
        if valgrind:
            result = memcheck.run(command, text, limits, QUICK_STACKS, plugins, stops=LOG_PASSES in command)
            if not isinstance(result, memcheck.MemoryErrors):
                result = replace(result, log=without_pass_starts(result.log))
        else:
            result = run_in_scratch(command, text, limits, QUICK_STACKS)
    except OSError as error:
        if error.filename is None:
            raise
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
    if isinstance(result, Death) and (broken := _BROKEN_OUTPUT.search(result.log)):
        return Invalid(result.log[: broken.start()].strip(), "")
    return result


def unless_refused(result: Result, text: str) -> Result:
    complaint = refusal_of(result.log, text) if isinstance(result, Death) and result.status == 1 else None
    return result if complaint is None else Unreadable(complaint)
