"""An external `opt` as a tool, for `opt:`."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from irfuzz.errors import InputError, nearest
from irfuzz.llvm.counters import counter_flag
from irfuzz.llvm.crashes import QUICK_STACKS, reason_to_stop
from irfuzz.llvm.external import run_external, unless_refused
from irfuzz.llvm.installed import PLAINEST_MODULE, PROBING, find_tool, release_of, version_of
from irfuzz.llvm.module_text import ModuleText
from irfuzz.llvm.pipeline import Pipeline
from irfuzz.llvm.progress import LOG_PASSES
from irfuzz.llvm.tools import Invalid, Program, Result, Stages, Tool
from irfuzz.process import memcheck
from irfuzz.process.isolation import Output, run_program
from irfuzz.process.scratch import run_in_scratch
from irfuzz.process.watch import Death, Limits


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
        said = reason_to_stop(probe.log) or probe.summary
        raise InputError(f"opt:{given} cannot run. {said}{self._suggestion(said)}")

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
        return release_of(self.version)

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

    def whole_program(self, logs: bool) -> Program | None:
        added = self._unless_given(LOG_PASSES) * logs
        return None if self.valgrind else Program((*self.opt_command, *added), self.plugins, sees_folder=True)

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
        result = run_external([*self.opt_command, *logging], text, limits, self.valgrind, self.plugins)
        if isinstance(result, Invalid):
            unverified = run_in_scratch([*self.opt_command, "-disable-verify"], text, limits, QUICK_STACKS)
            return replace(result, text=unverified.text if isinstance(unverified, Output) else "")
        return unless_refused(result, text)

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
    result = tool.run(PLAINEST_MODULE, PROBING)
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
