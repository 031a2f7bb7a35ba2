"""From a `--pass` string or a Python object to the subject that runs and checks it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from irfuzz.check.options import SubjectOptions
from irfuzz.check.outcome import Subject
from irfuzz.check.subjects.codegen import LEVELS, CodegenSubject
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.check.subjects.user_code import as_pass, load_object
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import library
from irfuzz.llvm.tools import Builtin, Command, MissingTool, Opt
from irfuzz.passes import BUILT_IN, FunctionPass
from irfuzz.x86 import ALLOCATORS, Allocator

__all__ = ["SubjectOptions", "load_subject", "subject_names"]

_DEFAULTS = SubjectOptions()


def load_subject(spec: str | Callable[..., object] | Allocator, options: SubjectOptions = _DEFAULTS) -> Subject:
    """Raises `InputError` for a pass that cannot be run at all, so that it never shows up as a finding."""
    if not isinstance(spec, str):
        return _python_subject(spec, None, options)
    prefix, colon, rest = spec.partition(":")
    if colon and prefix == "llvm":
        return ToolSubject(tool=Builtin.named(rest), options=options)
    if colon and prefix == "opt":
        return ToolSubject(tool=Opt.named(rest, options.opt, options.plugins, options.valgrind), options=options)
    if colon and prefix == "cmd":
        return ToolSubject(tool=Command.named(rest, options.valgrind), options=options)
    if colon:
        return _python_subject(load_object(spec), spec, options)
    if built_in := BUILT_IN.get(spec) or ALLOCATORS.get(spec):
        return _python_subject(built_in, spec, options)
    if spec in LEVELS:
        return CodegenSubject(name=spec, options=options)
    if spec.endswith(".py"):
        raise InputError(f"--pass {spec} names a file but no pass in it: write {spec}:NAME")
    suggestion = nearest(f"llvm:{spec}" if spec in (*library.PASSES, *library.LEVELS) else spec, subject_names())
    raise InputError(f"unknown pass '{spec}'.{suggestion} `irfuzz list` shows them all.")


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
        return load_subject(spec, replace(options, valgrind=False, jit=False))
    except MissingTool:
        return None


def _python_subject(code: Any, spec: str | None, options: SubjectOptions) -> Subject:
    name = spec or getattr(code, "name", None) or getattr(code, "__name__", type(code).__name__)
    if isinstance(code, Allocator):
        from irfuzz.check.subjects.allocator import AllocatorSubject

        return AllocatorSubject(name=name, allocator=code, options=options)
    transform = as_pass(code, name)
    twin = transform.llvm_twin if isinstance(transform, FunctionPass) else None
    load_twin = partial(_load_twin, twin, options) if twin else None
    return PythonSubject(name=name, transform=transform, spec=spec, load_twin=load_twin, options=options)
