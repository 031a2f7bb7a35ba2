"""Loading a user's Python pass, and telling which kind it is."""

from __future__ import annotations

import importlib
import inspect
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from irfuzz.errors import InputError, nearest
from irfuzz.passes import FunctionPass, function_pass
from irfuzz.process import Limits, isolated

_PROBE = "define i8 @f(i8 %x) {\nentry:\n  %y = add i8 %x, 1\n  ret i8 %y\n}\n"


@dataclass(frozen=True)
class TextPass:
    """A function from the text of a module to the text of a module."""

    function: Callable[[str], object]


def load_object(spec: str) -> object:
    """What `FILE.py:NAME` or `MODULE:NAME` names."""
    where, _, name = spec.rpartition(":")
    is_file = where.endswith(".py") or "/" in where
    if is_file and not Path(where).is_file():
        raise InputError(f"--pass {spec}: there is no file {where}")
    try:
        with redirect_stdout(sys.stderr):  # stdout may be promised to JSON
            found: object = _load_file(Path(where).resolve()) if is_file else _import(where)
    except (Exception, SystemExit) as error:
        raise InputError(f"--pass {spec}: cannot load {where}\n{_explain(error)}") from None
    for part in name.split("."):
        if not hasattr(found, part):
            public = [known for known in dir(found) if known[0] != "_" and callable(getattr(found, known, None))]
            raise InputError(f"--pass {spec}: {where} has no '{name}'.{nearest(part, public)}")
        found = getattr(found, part)
    return found


@contextmanager
def apart_from_other_versions(spec: str) -> Iterator[None]:
    """Load `FILE.py:NAME` with the files beside it, although modules of their names are loaded from elsewhere."""
    file = Path(spec.rpartition(":")[0])
    folder = file.resolve().parent
    beside = {entry.stem for entry in folder.iterdir()} if file.suffix == ".py" and file.is_file() else set()

    def is_other_version(name: str) -> bool:
        top = name.partition(".")[0]
        home = getattr(sys.modules.get(top), "__file__", None) if top in beside and top != "irfuzz" else None
        is_users = home and not Path(home).is_relative_to(sys.base_prefix) and "-packages" not in home
        return bool(home and is_users and not Path(home).is_relative_to(folder))

    others = [name for name in sys.modules if is_other_version(name)]
    hidden, path = {name: sys.modules.pop(name) for name in others}, sys.path.copy()
    sys.path[:0] = [str(folder)] * bool(beside)
    try:
        yield
    finally:
        # Under other names, so that they still go to a cluster's workers.
        sys.modules |= {f"{name}@{folder}": sys.modules[name] for name in hidden if name in sys.modules} | hidden
        sys.path[:] = dict.fromkeys([*path, *sys.path])


def _import(name: str) -> ModuleType:
    _search_also(Path.cwd())
    return importlib.import_module(name)


def _load_file(path: Path) -> ModuleType:
    """It can import the files beside it. Its name holds its text, so it hides no module and an edit is never missed."""
    text = path.read_bytes()
    name = f"{path.stem.replace('.', '_')}_{crc32(bytes(path) + text):08x}"
    if name not in sys.modules:
        _search_also(path.parent)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        linecache.checkcache(str(path))
        try:
            exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _search_also(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _explain(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    return "".join([*traceback.format_list(theirs[-3:]), *traceback.format_exception_only(error)]).rstrip()


def as_pass(code: Any, name: str) -> FunctionPass | TextPass:
    if isinstance(code, FunctionPass):
        return code
    if not callable(code) or isinstance(code, type):
        raise InputError(f"{name} is not a pass: it is {'a class' if callable(code) else 'not callable'}")
    return TextPass(code) if _takes_text(code, name) else function_pass(code)


def plain_function(code: Callable[..., object]) -> Callable[..., object]:
    while isinstance(code, partial):
        code = code.func
    return code


def _takes_text(function: Callable[[Any], object], name: str) -> bool:
    """By the annotation of its parameter; without one, by whether it answers text with text."""
    with suppress(ValueError):  # one written in C may have no signature
        signature = inspect.signature(function)
        try:
            (parameter,) = signature.bind(None).arguments
        except TypeError as error:
            raise InputError(f"the pass {name} must take one argument, a function or its text: {error}") from None
        annotation = signature.parameters[parameter].annotation
        if annotation is not inspect.Parameter.empty:
            return annotation in (str, "str")

    def answers_with_text() -> bool:
        with suppress(Exception):
            return isinstance(function(_PROBE), str)
        return False

    return isolated(answers_with_text, Limits(seconds=1)) is True
