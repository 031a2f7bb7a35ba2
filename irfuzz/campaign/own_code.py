"""Which Python code is a pass's own."""

from __future__ import annotations

import site
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import irfuzz
from irfuzz.check.subjects.probes import with_nested
from irfuzz.passes import FunctionPass

_PACKAGE = Path(irfuzz.__file__).parent
LIBRARIES = (_PACKAGE, *map(Path, (sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages())))


def own_functions(entry: object) -> list[FunctionType]:
    """The functions that a pass can reach by name, short of irfuzz's API and of libraries."""
    return _reached(entry, with_analyses=False)


def analyses_of(entry: object) -> list[FunctionType]:
    """The functions of `irfuzz.analysis` that it can reach, unless they count as its own."""
    own = set(own_functions(entry))
    return [function for function in _reached(entry, with_analyses=True) if function not in own]


def _reached(entry: object, with_analyses: bool) -> list[FunctionType]:
    found: list[FunctionType] = []
    is_own: Callable[[Path], bool] | None = None
    seen: dict[int, object] = {}
    pending = [entry]
    while pending:
        thing = pending.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, FunctionType):
            file = Path(thing.__code__.co_filename)
            is_own = is_own or _neighbour_of(file)
            if is_own(file) or (with_analyses and file.parent == _PACKAGE / "analysis"):
                found.append(thing)
                pending += _named_by(thing)
            pending += [thing.__wrapped__] if hasattr(thing, "__wrapped__") else []
        else:
            pending += reversed(_held_by(thing))
    return found


def own_codes(entry: object) -> list[CodeType]:
    codes = {id(code): code for function in own_functions(entry) for code in with_nested(function.__code__)}
    return list(codes.values())


def _neighbour_of(home: Path) -> Callable[[Path], bool]:
    if home.is_relative_to(_PACKAGE):
        return lambda file: file.parent in (home.parent, _PACKAGE / "analysis")
    if any(home.is_relative_to(library) for library in LIBRARIES):
        return lambda file: file.is_relative_to(home.parent) and not file.is_relative_to(_PACKAGE)
    return lambda file: file == home or (file.is_absolute() and not any(map(file.is_relative_to, LIBRARIES)))


def _named_by(function: FunctionType) -> list[object]:
    names = sorted({name for code in with_nested(function.__code__) for name in code.co_names})
    named = [function.__globals__.get(name) for name in names]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not yet assigned
            named.append(cell.cell_contents)
    return named + [vars(module).get(name) for module in named if isinstance(module, ModuleType) for name in names]


def _held_by(thing: object) -> list[Any]:
    match thing:
        case FunctionPass():
            return [thing.function]
        case partial():
            return [thing.func, thing.args, thing.keywords]
        case MethodType():
            return [thing.__func__, thing.__self__]
        case staticmethod() | classmethod():
            return [thing.__func__]
        case property():
            return [thing.fget, thing.fset]
        case cached_property():
            return [thing.func]
        case type():
            return [*vars(thing).values(), *thing.__bases__]
        case dict():
            return [value for value in thing.values() if callable(value)]
        case list() | tuple():
            return [item for item in thing if callable(item)]
    return [thing.__dict__["__wrapped__"]] if "__wrapped__" in getattr(thing, "__dict__", ()) else [type(thing)]
