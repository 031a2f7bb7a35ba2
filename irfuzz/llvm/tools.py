"""What turns the text of a module into other text: llvmlite's passes, an external `opt`, or any program."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from irfuzz import ir
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import library
from irfuzz.llvm.counters import counter_flag
from irfuzz.llvm.crashes import excerpt, print_native_stack_on_crash, read_back_error, refusal_of, without_specifics
from irfuzz.llvm.installed import PROBING, find_tool, version_of
from irfuzz.llvm.module_text import ModuleText
from irfuzz.llvm.pipeline import PassStep, Pipeline
from irfuzz.llvm.progress import LOG_PASSES, without_pass_starts
from irfuzz.process import memcheck
from irfuzz.process.isolation import Output, isolated, run_program
from irfuzz.process.scratch import run_in_scratch
from irfuzz.process.watch import Death, Limits

# llvm-symbolizer would add most of a second to each crash; the dynamic linker's names are enough for a site.
QUICK_STACKS = {"LLVM_DISABLE_SYMBOLIZATION": "1"}
_BROKEN_OUTPUT = re.compile(r"LLVM ERROR: Broken (?:module|function) found")
_PLAINEST_INPUTS = ("", "define void @f() {\n  ret void\n}\n")


@dataclass(frozen=True, slots=True)
class Unreadable:
    """The tool refused its input, which is no fault of the pass."""

    complaint: str


@dataclass(frozen=True, slots=True)
class Invalid:
    """The pass gave IR that LLVM's verifier rejects."""

    complaint: str
    text: str


Result = Output | Death | Unreadable | Invalid | memcheck.MemoryErrors


class Program(NamedTuple):
    """A command to trace. It reads a module from standard input, and logs each function as a pass starts on it."""

    command: tuple[str, ...]
    plugins: tuple[str, ...] = ()


class Tool(ABC):
    @property
    @abstractmethod
    def name(self) -> str:
        """The `--pass` string."""

    @property
    def release(self) -> int:
        return ir.LATEST_RELEASE

    @property
    def versions(self) -> dict[str, str]:
        return {}

    @property
    @abstractmethod
    def opt_command(self) -> list[str]:
        """A command that does the same to standard input."""

    def command_for(self, module: ir.Module) -> list[str]:
        return self.opt_command

    def part(self, name: str) -> Tool | None:
        """The tool of that `--pass` string, if it runs nothing that this one may not."""
        return None

    @property
    def idle(self) -> Tool:
        """A tool that prints a module as this one would if it changed nothing."""
        return Builtin(())

    @property
    def program(self) -> Program | None:
        return None

    @property
    def alters_input(self) -> bool:
        """Whether even `idle` changes a module, as `-mtriple` does. What that prints is then the pass's source."""
        return False

    @abstractmethod
    def run(self, text: str, limits: Limits) -> Result: ...

    @property
    def only_pass(self) -> str | None:
        """LLVM's name for it, if it is a single pass."""
        return None

    def counted(self, turns: range) -> Tool | None:
        """The single pass, taking only those turns at a rewrite. None if it has no debug counter."""
        return None

    def stages(self) -> Stages | None:
        """None if it cannot be taken apart."""
        return None


class Stages(Protocol):
    """A pipeline as a row of passes."""

    def count(self, text: str) -> int: ...

    def first(self, count: int) -> Tool: ...

    def only(self, number: int, text: str) -> Iterator[Tool]:
        """Ways to run one pass alone, the plainest first."""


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
    def program(self) -> Program:
        return Program((sys.executable, "-P", "-m", "irfuzz.llvm.driver", *self.flags, *self.passes))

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


@dataclass(frozen=True)
class Opt(Tool):
    """A pipeline of an external `opt`. `given` is the pipeline as the user wrote it.

    `own_flags` follow the pipeline in the `--pass` string, and `flags` are those and `--opt-arg`'s.
    """

    path: str
    version: str
    plugins: tuple[str, ...]
    valgrind: bool
    given: str
    pipeline: str
    own_flags: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()

    @staticmethod
    def named(
        spec: str,
        program: str | None,
        plugins: tuple[str, ...] = (),
        valgrind: bool = False,
        flags: tuple[str, ...] = (),
    ) -> Opt:
        given, own_flags = _split_flags(spec)
        path = find_tool("opt", program)
        for plugin in plugins:
            if not Path(plugin).is_file():
                raise InputError(f"--load-pass-plugin: there is no file {plugin}")
        if valgrind:
            memcheck.require()
        opt = Opt(path, version_of(path), tuple(str(Path(plugin).resolve()) for plugin in plugins), valgrind, "", "")
        opt = replace(opt, own_flags=own_flags, flags=(*own_flags, *flags))._running(given)
        if opt.flags and "@f" not in ModuleText(_printed(opt.idle)).definitions:
            raise InputError(f"with {shlex.join(opt.flags)}, opt does not print the module on its standard input")
        return opt

    def _running(self, given: str) -> Opt:
        try:
            pipeline = Pipeline.parse(given).runnable(self.release)
        except ValueError as error:
            raise InputError(f"opt:{given} is not a pipeline: {error}") from None
        if not pipeline.steps:
            raise InputError("opt: needs a pipeline, as in opt:instcombine or opt:O2")
        # The first pass settles what kind the others must be, unless they all stand in a module's pipeline.
        for spelled in (str(pipeline), f"module({pipeline})"):
            opt = replace(self, given=given, pipeline=spelled)
            probe = run_in_scratch(opt.opt_command, "", PROBING, QUICK_STACKS)
            if isinstance(probe, Output):
                return opt
        assert isinstance(probe, Death)
        said = probe.log.strip().partition("PLEASE submit")[0] or probe.summary
        raise InputError(f"opt:{given} cannot run. {said.strip()}{self._suggestion(said)}")

    def _suggestion(self, complaint: str) -> str:
        unknown = re.search(r"unknown .*?pass.*? '([^']*)'", complaint)
        if unknown and isinstance(listed := run_program([self.path, "--print-passes"], b"", PROBING), Output):
            return "." + nearest(unknown[1], re.findall(r"^  ([\w-]+)", listed.text, re.MULTILINE))
        return ""

    @property
    def name(self) -> str:
        return f"opt:{self.given} {shlex.join(self.own_flags)}" if self.own_flags else f"opt:{self.given}"

    @property
    def release(self) -> int:
        return min(int(self.version.partition(".")[0]), ir.LATEST_RELEASE)

    @property
    def versions(self) -> dict[str, str]:
        return {"opt": self.version}

    @property
    def opt_command(self) -> list[str]:
        pointers = ["-opaque-pointers"] if self.release < 15 else []
        plugins = [f"-load-pass-plugin={plugin}" for plugin in self.plugins]
        return [self.path, *pointers, *plugins, *self.flags, "-S", f"-passes={self.pipeline}"]

    @property
    def program(self) -> Program:
        added = self._unless_given("-disable-output", "-disable-verify", LOG_PASSES)
        return Program((*self.opt_command, *added), self.plugins)

    def _unless_given(self, *flags: str) -> list[str]:
        given = {flag.lstrip("-").partition("=")[0] for flag in self.flags}
        return [flag for flag in flags if flag[1:].partition("=")[0] not in given]

    @property
    def idle(self) -> Tool:
        return replace(self, given="verify", pipeline="verify", valgrind=False)

    @property
    def alters_input(self) -> bool:
        return bool(self.flags) and _printed(self.idle) != _printed(replace(self, own_flags=(), flags=()).idle)

    def run(self, text: str, limits: Limits) -> Result:
        logging = self._unless_given(LOG_PASSES) if self.valgrind else []  # to tell whose error it is
        result = _run([*self.opt_command, *logging], text, limits, self.valgrind, self.plugins)
        if isinstance(result, Invalid):
            unverified = run_in_scratch([*self.opt_command, "-disable-verify"], text, limits, QUICK_STACKS)
            return replace(result, text=unverified.text if isinstance(unverified, Output) else "")
        return _unless_refused(result, text)

    @property
    def only_pass(self) -> str | None:
        first, *others = Pipeline.parse(self.pipeline).passes()
        return None if others or "<O" in first.text else first.name

    def counted(self, turns: range) -> Tool | None:
        flag = counter_flag(self.only_pass, turns)
        return replace(self, flags=(*self.flags, flag), valgrind=False) if flag else None

    def stages(self) -> Stages | None:
        pipeline = self._expanded()
        return _OptStages(self, pipeline) if len(pipeline.passes()) > 1 else None

    def part(self, name: str) -> Tool | None:
        try:
            given, flags = _split_flags(name.removeprefix("opt:"))
            wanted = {step.name for step in Pipeline.parse(given).passes()}
        except (InputError, ValueError):
            return None
        is_within = name.startswith("opt:") and wanted <= {step.name for step in self._expanded().passes()}
        return self._running(given) if is_within and flags == self.own_flags else None

    def _expanded(self) -> Pipeline:
        printed = run_in_scratch([*self.opt_command, "-disable-verify", "-print-pipeline-passes"], "", PROBING, {})
        whole = Pipeline.parse(printed.text.strip() if isinstance(printed, Output) else "")
        return Pipeline(tuple(step for step in whole.steps if step.name not in ("verify", "print")))


def _split_flags(spec: str) -> tuple[str, tuple[str, ...]]:
    pipeline, *flags = re.split(r"\s+(?=-)", spec, maxsplit=1)
    try:
        return pipeline, tuple(shlex.split("".join(flags)))
    except ValueError as error:
        raise InputError(f"the flags of opt:{spec} cannot be split into words: {error}") from None


@cache
def _printed(tool: Tool) -> str:
    """What it makes of the plainest function."""
    result = tool.run(_PLAINEST_INPUTS[-1], PROBING)
    return result.text if isinstance(result, Output) else ""


@dataclass(frozen=True)
class _OptStages:
    opt: Opt
    pipeline: Pipeline

    def count(self, text: str) -> int:
        return len(self.pipeline.passes())

    def first(self, count: int) -> Tool:
        spelled = str(self.pipeline.slice(0, count)) or "verify"
        return replace(self.opt, given=spelled, pipeline=spelled)

    def only(self, number: int, text: str) -> Iterator[Tool]:
        step = self.pipeline.passes()[number]
        for given in dict.fromkeys((step.name, step.text, str(self.pipeline.slice(number, number + 1)))):
            try:
                yield self.opt._running(given)
            except InputError:  # such as a pass whose parameters have no default
                continue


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

    def run(self, text: str, limits: Limits) -> Result:
        program = os.path.abspath(self.words[0]) if os.sep in self.words[0] else self.words[0]
        command = [program, *self.words[1:]]  # a script may look for files beside itself
        result = _run(command, text, limits, self.valgrind, ())
        if isinstance(result, Death) and result.cause == "crash" and 0 < result.status < 128:
            if (complaint := read_back_error(result.log, text)) and _is_valid(text):
                return Invalid(complaint, "")
            if isinstance(result := _unless_refused(result, text), Death):
                self._require_runnable(command, result)
        if not isinstance(result, Output) or result.text == text:
            return result
        library.binding()
        read = isolated(lambda: normalize(result.text), PROBING.for_text(len(result.text)))
        return Invalid(read.log, result.text) if isinstance(read, Death) else read

    def _require_runnable(self, command: list[str], death: Death) -> None:
        """A program that makes one complaint whatever its input has met no bug: it rejects a flag, or lacks a file."""

        def says_the_same(text: str) -> bool:
            probe = run_in_scratch(command, text, Limits(memory=0), QUICK_STACKS)
            return isinstance(probe, Death) and without_specifics(probe.log) == without_specifics(death.log)

        if death.log.strip() and all(map(says_the_same, _PLAINEST_INPUTS)):
            raise InputError(
                f"{self.name} cannot run: even on an empty module it {death.summary}.\n{excerpt(death.log)}"
            )


def _is_valid(text: str) -> bool:
    library.binding()
    return isinstance(isolated(lambda: normalize(text), PROBING.for_text(len(text))), Output)


def _unless_refused(result: Result, text: str) -> Result:
    complaint = refusal_of(result.log, text) if isinstance(result, Death) and result.status == 1 else None
    return result if complaint is None else Unreadable(complaint)


def normalize(text: str) -> Output | Invalid:
    """The module as LLVM prints it. Call it isolated."""
    try:
        with library.read(text) as module:
            return Output(str(module), "")
    except library.Rejected as error:
        return Invalid(str(error), text)


def _run(command: list[str], text: str, limits: Limits, valgrind: bool, plugins: tuple[str, ...]) -> Result:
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
