"""From `--baseline` to the subject that stands for a pass without its patch."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from dataclasses import replace

from irfuzz.check.baseline import Baseline
from irfuzz.check.options import SubjectOptions
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.check.subjects.user_code import apart_from_other_versions
from irfuzz.errors import InputError
from irfuzz.llvm.opt import Opt
from irfuzz.llvm.pipeline import Pipeline

Load = Callable[[str, SubjectOptions], Subject]


def with_baseline(subject: Subject, old: Subject, lacks: str = "") -> Subject:
    are_llcs = all(each.name.startswith("llc:") for each in (subject, old))
    if not are_llcs and not all(isinstance(each, PythonSubject | ToolSubject) for each in (subject, old)):
        raise InputError(
            f"{subject.name} cannot have the baseline {old.name}: both must be passes from IR to IR, or llc: passes"
        )
    is_same_build = _command(old) is not None and _command(old) == _command(subject)
    return replace(subject, baseline=Baseline(old, lacks, is_same_build=is_same_build))


def _command(subject: Subject) -> list[str] | None:
    if not (isinstance(subject, ToolSubject) and isinstance(subject.tool, Opt)):
        return None
    return [os.path.realpath(subject.tool.path), *subject.tool.opt_command[1:]]


def with_named_baseline(subject: Subject, load: Load) -> Subject:
    """For an `opt:` or `llc:` pass the options name another build, unless they spell out a pass."""
    options, named = subject.options, subject.options.baseline or ""
    old = replace(options, baseline=None, baseline_plugins=(), plugins=options.baseline_plugins or options.plugins)
    tool = subject.tool if isinstance(subject, ToolSubject) else None
    try:
        if isinstance(tool, Opt) and not named.startswith(("opt:", "llvm:", "cmd:")):
            return with_baseline(subject, *_in_other_build(tool, replace(old, opt=named or options.opt), load))
        if subject.name.startswith("llc:") and named and ":" not in named:
            return with_baseline(subject, load(subject.name, replace(old, llc=named)))
        if not named:
            return subject
        with apart_from_other_versions(named):
            return with_baseline(subject, load(named, old))
    except InputError as error:
        raise InputError(f"the baseline: {error}") from None


def _in_other_build(tool: Opt, options: SubjectOptions, load: Load) -> tuple[Subject, str]:
    """A patch may add a pass or a flag. The baseline then runs without those, which are named too."""

    def loaded(pipeline: object, flags: list[str]) -> Subject:
        return load(f"opt:{pipeline or 'verify'} {shlex.join(flags)}".strip(), replace(options, opt_args=()))

    def runs(pipeline: object, flags: list[str]) -> bool:
        try:
            return bool(loaded(pipeline, flags))
        except InputError:
            return False

    try:
        return load(tool.name, options), ""
    except InputError:
        loaded("", [])  # the build itself must run
    pipeline = Pipeline.parse(tool.given)
    flags = list(tool.flags) if runs("", list(tool.flags)) else [flag for flag in tool.flags if runs("", [flag])]
    lacking = [
        step for number, step in enumerate(pipeline.passes()) if not runs(pipeline.slice(number, number + 1), [])
    ]
    kept = (pipeline.slice(number, number + 1) for number, step in enumerate(pipeline.passes()) if step not in lacking)
    lacks = [*(step.text for step in lacking), *(flag for flag in tool.flags if flag not in flags)]
    return loaded(",".join(map(str, kept)) if lacking else pipeline, flags), ", ".join(lacks)
