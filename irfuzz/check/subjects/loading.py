"""From a `--pass` string or a Python object to the subject that runs and checks it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from irfuzz.check import checks
from irfuzz.check.options import TOOL_OPTIONS, SubjectOptions, applies
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.allocator import AllocatorSubject
from irfuzz.check.subjects.baselines import with_named_baseline
from irfuzz.check.subjects.codegen import LEVELS, is_back_end, load_back_end
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.check.subjects.user_code import as_pass, load_object
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import library
from irfuzz.llvm.builtin import Builtin
from irfuzz.llvm.command import Command
from irfuzz.llvm.installed import MissingTool
from irfuzz.llvm.opt import Opt
from irfuzz.llvm.tools import Tool
from irfuzz.passes import BUILT_IN, FunctionPass
from irfuzz.x86 import ALLOCATORS, Allocator

__all__ = ["SubjectOptions", "load_subject", "refuse_idle_options", "subject_names"]

_DEFAULTS = SubjectOptions()


def load_subject(spec: str | Callable[..., object] | Allocator, options: SubjectOptions = _DEFAULTS) -> Subject:
    """Raises `InputError` for a pass that cannot be run at all, so that it never shows up as a finding."""
    subject = _load_alone(spec, options)
    return with_named_baseline(subject, _load_alone) if options.baseline or options.baseline_plugins else subject


def _load_alone(spec: str | Callable[..., object] | Allocator, options: SubjectOptions) -> Subject:
    if not isinstance(spec, str):
        return _python_subject(spec, None, options)
    if is_back_end(spec):
        return load_back_end(spec, options)
    prefix, colon, rest = spec.partition(":")
    if colon and prefix == "llvm":
        return _tool_subject(Builtin.named(rest), options)
    if colon and prefix == "opt":
        return _tool_subject(Opt.named(rest, options.opt, options.plugins, options.valgrind, options.opt_args), options)
    if colon and prefix == "cmd":
        return _tool_subject(Command.named(rest, options.valgrind), options)
    if colon:
        return _python_subject(load_object(spec), spec, options)
    if built_in := BUILT_IN.get(spec) or ALLOCATORS.get(spec):
        return _python_subject(built_in, spec, options)
    if spec == "llc":
        raise InputError("--pass llc needs a colon, and then any flags, as in 'llc:-O2 -mtriple=aarch64'")
    if spec.endswith(".py"):
        raise InputError(f"--pass {spec} names a file but no pass in it: write {spec}:NAME")
    suggestion = nearest(f"llvm:{spec}" if spec in (*library.PASSES, *library.LEVELS) else spec, subject_names())
    raise InputError(f"unknown pass '{spec}'.{suggestion} `irfuzz list` shows them all.")


def refuse_idle_options(
    given: Mapping[str, object], passes: Sequence[object], spelling: Mapping[str, str], *, loads: bool = True
) -> None:
    """An option that none of the passes would heed promises a check that never happens.

    Unless `loads`, no user's code is loaded to see whether it has an `llvm_twin`.
    """
    names = [each for each in passes if isinstance(each, str)]
    for option, prefixes in TOOL_OPTIONS.items():
        if given.get(option) and not any(applies(option, name) for name in names):
            twins = (_twin_of(each, loads) for each in passes if option != "valgrind")
            if not any(applies(option, twin) for twin in twins):
                for_whom = f"{' and '.join(prefixes)} passes"
                raise InputError(
                    f"{spelling.get(option, option)} does not apply to any pass given: it is for {for_whom}"
                )
    if given.get("fail_on_missed") and not (given.get("baseline") or given.get("baseline_plugins")):
        raise InputError(f"{spelling.get('fail_on_missed', 'fail_on_missed')} needs a baseline to compare with")
    if given.get("jit") is False and all(map(is_back_end, names)) and len(names) == len(passes):
        raise InputError(f"{spelling.get('jit', 'jit=False')} does not apply to a back end, whose code must run")


def _twin_of(code: object, loads: bool) -> str:
    if isinstance(code, str):
        is_users = ":" in code and not code.startswith(("llvm:", "opt:", "cmd:")) and not is_back_end(code)
        code = load_object(code) if is_users and loads else BUILT_IN.get(code)
    return (isinstance(code, FunctionPass) and code.llvm_twin) or ""


def subject_names() -> dict[str, str]:
    """Every pass that needs no file or program of the user's, with a description."""
    return {
        **{name: built_in.description for name, built_in in BUILT_IN.items()},
        **{name: allocator.description for name, allocator in ALLOCATORS.items()},
        **{
            name: f"LLVM's x86-64 back end at {' and '.join(f'-O{level}' for level in levels)}, against the interpreter"
            for name, levels in LEVELS.items()
        },
        **{f"llvm:{level}": f"LLVM's default pipeline at -{level}" for level in library.LEVELS},
        **{f"llvm:{name}": f"LLVM's {words.replace('_', ' ')} pass" for name, words in library.PASSES.items()},
    }


@cache
def _load_twin(spec: str, options: SubjectOptions) -> Subject | None:
    """None where there is no `opt`: Python passes need none."""
    try:
        return _load_alone(spec, replace(options, valgrind=False, jit=False))
    except MissingTool:
        return None


def _tool_subject(tool: Tool, options: SubjectOptions) -> Subject:
    size = 320 if options.valgrind else 1000
    chosen = checks.PLUGIN if isinstance(tool, Opt) and tool.plugins else checks.TOOL
    return ToolSubject(name=tool.name, tool=tool, release=tool.release, batch_size=size, checks=chosen, options=options)


def _python_subject(code: Any, spec: str | None, options: SubjectOptions) -> Subject:
    name = spec or getattr(code, "name", None) or getattr(code, "__name__", type(code).__name__)
    if isinstance(code, Allocator):
        return AllocatorSubject(name=name, allocator=code, checks=checks.ALLOCATOR, options=options)
    transform = as_pass(code, name)
    subject = PythonSubject(name=name, transform=transform, spec=spec, checks=checks.PYTHON, options=options)
    if not isinstance(transform, FunctionPass):
        return subject
    load_twin = partial(_load_twin, transform.llvm_twin, options) if transform.llvm_twin else None
    return replace(subject, load_twin=load_twin, default_strategies=transform.strategies or subject.default_strategies)
