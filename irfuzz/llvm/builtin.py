"""llvmlite's passes as a tool, for `llvm:`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from irfuzz import ir
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import library
from irfuzz.llvm.counters import counter_flag
from irfuzz.llvm.crashes import print_native_stack_on_crash
from irfuzz.llvm.pipeline import PassStep, Pipeline
from irfuzz.llvm.tools import Invalid, Program, Result, Stages, Tool, Unreadable
from irfuzz.process.isolation import Output, isolated
from irfuzz.process.watch import Death, Limits

_LOG_PASSES = "-opt-bisect-limit=-1"  # skips nothing, and names each function as a pass starts on it


@dataclass(frozen=True)
class Builtin(Tool):
    """Passes of the LLVM in llvmlite. With `stop_after`, LLVM's bisection skips all but so many runs of a pass."""

    passes: tuple[str, ...]
    stop_after: int | None = None
    flags: tuple[str, ...] = ()

    @staticmethod
    def named(names: str) -> Builtin:
        passes = tuple(name.strip() for name in names.split(","))
        known = [*library.PASSES, *library.LEVELS]
        for name in passes:
            if name not in known:
                raise InputError(
                    f"llvmlite has no pass '{name}'.{nearest(name, known)} "
                    f"`irfuzz list` shows those it has; an external opt runs all others, as in opt:{name or 'gvn'}."
                )
        return Builtin(passes)

    @property
    def name(self) -> str:
        return "llvm:" + ",".join(self.passes)

    @property
    def versions(self) -> dict[str, str]:
        return library.versions()

    @property
    def opt_command(self) -> list[str]:
        pipeline = Pipeline(tuple(PassStep(library.OPT_SPELLING.get(name, name)) for name in self.passes))
        spelled = ("module({})" if len(self.passes) > 1 else "{}").format(pipeline.runnable(self.release))
        return ["opt", "-S", f"-mtriple={library.host_triple()}", f"-passes={spelled}"]

    def command_for(self, module: ir.Module) -> list[str]:
        """From the triple, `opt` would give a module that has no data layout the host's."""
        return self.opt_command + ["-data-layout=e"] * (not module.layout.text)

    @property
    def idle(self) -> Tool:
        return Builtin(())

    @property
    def program(self) -> Program:
        return Program(self._driver(_LOG_PASSES))

    def whole_program(self, logs: bool) -> Program:
        return Program(self._driver("-S", *[_LOG_PASSES] * logs), sees_folder=True)

    def _driver(self, *flags: str) -> tuple[str, ...]:
        return sys.executable, "-P", "-m", "irfuzz.llvm.driver", *flags, *self.flags, *self.passes

    @property
    def only_pass(self) -> str | None:
        return None if self.stages() else self.passes[0]

    def counted(self, turns: range) -> Tool | None:
        return replace(self, flags=(flag,)) if (flag := counter_flag(self.only_pass, turns)) else None

    def part(self, name: str) -> Tool | None:
        """None of llvmlite's transforms touches a file."""
        return Builtin.named(name.removeprefix("llvm:")) if name.startswith("llvm:") else None

    def run(self, text: str, limits: Limits) -> Result:
        library.binding()
        return isolated(lambda: self._transform(text), limits)

    def _transform(self, text: str) -> Result:
        print_native_stack_on_crash()
        try:
            module = library.read(text)
        except library.Rejected as error:
            return Unreadable(str(error))
        for flag in self.flags:
            library.binding().set_option("irfuzz", flag)
        if self.stop_after is not None:
            library.binding().set_option("irfuzz", f"-opt-bisect-limit={self.stop_after}")
        for name in self.passes:
            library.run_pass(module, name)
            if complaint := library.complaint_about(module):
                return Invalid(complaint, str(module))
        return Output(str(module), "")

    def stages(self) -> Stages | None:
        return self if len(self.passes) > 1 or self.passes[0] in library.LEVELS else None

    def count(self, text: str) -> int:
        return len(self._passes_run(text))

    def first(self, count: int) -> Tool:
        return replace(self, stop_after=count)

    def only(self, number: int, text: str) -> Iterator[Tool]:
        if (name := self._passes_run(text)[number]) in library.PASSES:
            yield Builtin((name,))

    def _passes_run(self, text: str) -> list[str]:
        def list_and_leave() -> Death:
            replace(self, stop_after=1 << 30)._transform(text)
            raise SystemExit  # only a death hands back what the child printed

        library.binding()
        log = isolated(list_and_leave, Limits().for_text(len(text))).log
        return re.findall(r"^BISECT: running pass \(\d+\) (\S+)", log, re.MULTILINE)
