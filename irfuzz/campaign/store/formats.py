"""Versioned JSON files. docs/formats.md describes each."""

from __future__ import annotations

import json
import reprlib
from collections import Counter
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from irfuzz.errors import InputError

Json = dict[str, Any]
Loaded = TypeVar("Loaded")

_NAMES = {
    str: "a string",
    int: "an integer",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_LARGEST = 1e100  # any count or time beyond it would overflow in a report


def dumps(data: Json, version: int) -> str:
    return json.dumps({"format": version, **data}, indent=2) + "\n"


def load(path: Path, version: int, build: Callable[[Json], Loaded]) -> Loaded:
    """Read a stored file, refusing one that is damaged or that a newer irfuzz wrote."""
    try:
        data = decode(Json, json.loads(path.read_bytes()))
        stored = decode(int, data["format"], "format")
        if stored > version:
            raise InputError(
                f"{path}: format {stored} is newer than this irfuzz reads ({version}). Upgrade irfuzz, or use "
                "another folder. Nothing was changed."
            )
        return build(data)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    except KeyError as error:
        raise InputError(f"{path}: damaged: it lacks {error}") from None
    except (AttributeError, TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: damaged: {error}") from None


def decode(wanted: type[Loaded], value: object, where: str = "") -> Loaded:
    """A JSON value as an annotated type. Raises ValueError, naming the field, if it is of another.

    A dataclass's field may be missing if it has a default, so a later version can add one.
    """
    return cast(Loaded, _decode(wanted, value, where))


def _decode(wanted: Any, value: Any, where: str) -> Any:
    def require(holds: bool, what: str) -> None:
        if not holds:
            raise ValueError(f"{where or 'it'} must be {what}, not {reprlib.repr(value)}")

    def member(key: str, wanted: Any) -> Any:
        return _decode(wanted, value[key], f"{where}.{key}" if where else key)

    origin, parameters = get_origin(wanted) or wanted, get_args(wanted)
    if wanted is Any:
        return value
    if origin is UnionType:  # X | None
        return None if value is None else _decode(parameters[0], value, where)
    if issubclass(origin, Enum):
        require(value in list(origin), f"one of {', '.join(each.value for each in origin)}")
        return origin(value)
    if origin in (list, tuple, frozenset):
        require(isinstance(value, list), _NAMES[list])
        return origin(_decode(parameters[0], each, f"{where}[{index}]") for index, each in enumerate(value))
    if origin in (dict, Counter):
        require(isinstance(value, dict), _NAMES[dict])
        return origin({key: member(key, int if origin is Counter else parameters[1]) for key in value})
    if isinstance(origin, type) and is_dataclass(origin):
        require(isinstance(value, dict), _NAMES[dict])
        names = [f.name for f in fields(origin) if f.name in value or f.default is f.default_factory is MISSING]
        return origin(**{name: member(name, field_types(origin)[name]) for name in names})
    require(type(value) in ((int, float) if origin is float else (origin,)), _NAMES[origin])
    require(origin not in (int, float) or abs(value) < _LARGEST, "a finite number")
    return value


@cache
def field_types(owner: type) -> dict[str, Any]:
    from irfuzz.interpret import Witness  # `Failure` names it without importing it, which would bring in NumPy

    return get_type_hints(owner, localns={"Witness": Witness})
