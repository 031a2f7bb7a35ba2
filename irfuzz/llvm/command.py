"""Any program from IR to IR as a tool, for `cmd:`."""

from __future__ import annotations

import os
import shlex
import shutil
from dataclasses import dataclass

from irfuzz.errors import InputError
from irfuzz.llvm import library
from irfuzz.llvm.builtin import Builtin
from irfuzz.llvm.crashes import QUICK_STACKS, excerpt, read_back_error, without_specifics
from irfuzz.llvm.external import run_external, unless_refused
from irfuzz.llvm.installed import PLAINEST_MODULE, PROBING
from irfuzz.llvm.tools import Invalid, Result, Tool, normalize
from irfuzz.process import memcheck
from irfuzz.process.isolation import Output, isolated
from irfuzz.process.scratch import run_in_scratch
from irfuzz.process.watch import Death, Limits


@dataclass(frozen=True)
class Command(Tool):
    """Any program. LLVM reads what it prints, which verifies it and brings old syntax up to date."""

    given: str
    words: tuple[str, ...]
    valgrind: bool

    @staticmethod
    def named(given: str, valgrind: bool = False) -> Command:
        try:
            words = shlex.split(given)
        except ValueError as error:
            raise InputError(f"cmd:{given} cannot be split into words: {error}") from None
        if not words:
            raise InputError("cmd: needs a program, as in 'cmd:./my-opt --fold'")
        if shutil.which(words[0]) is None:
            raise InputError(f"cmd:{given}: {words[0]} is not an executable file, nor a program on PATH")
        if valgrind:
            memcheck.require()
        return Command(given, tuple(words), valgrind)

    @property
    def name(self) -> str:
        return f"cmd:{self.given}"

    @property
    def opt_command(self) -> list[str]:
        return list(self.words)

    @property
    def idle(self) -> Tool:
        return Builtin(())

    def run(self, text: str, limits: Limits) -> Result:
        program = os.path.abspath(self.words[0]) if os.sep in self.words[0] else self.words[0]
        command = [program, *self.words[1:]]  # a script may look for files beside itself
        result = run_external(command, text, limits, self.valgrind, ())
        if isinstance(result, Death) and result.cause == "crash" and 0 < result.status < 128:
            if (complaint := read_back_error(result.log, text)) and isinstance(_read_by_llvm(text), Output):
                return Invalid(complaint, "")
            if isinstance(result := unless_refused(result, text), Death):
                self._require_runnable(command, result)
        if not isinstance(result, Output) or result.text == text:
            return result
        read = _read_by_llvm(result.text)
        return Invalid(read.log, result.text) if isinstance(read, Death) else read

    def _require_runnable(self, command: list[str], death: Death) -> None:
        """A program that makes one complaint whatever its input has met no bug: it rejects a flag, or lacks a file."""

        def says_the_same(text: str) -> bool:
            probe = run_in_scratch(command, text, Limits(memory=0), QUICK_STACKS)
            return isinstance(probe, Death) and without_specifics(probe.log) == without_specifics(death.log)

        if death.log.strip() and all(map(says_the_same, ("", PLAINEST_MODULE))):
            raise InputError(
                f"{self.name} cannot run: even on an empty module it {death.summary}.\n{excerpt(death.log)}"
            )


def _read_by_llvm(text: str) -> Output | Invalid | Death:
    library.binding()
    return isolated(lambda: normalize(text), PROBING.for_text(len(text)))
