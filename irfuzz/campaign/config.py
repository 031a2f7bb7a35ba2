"""Reading a campaign's configuration from `[tool.irfuzz]` or a TOML file. docs/nightly.md lists the keys."""

from __future__ import annotations

import math
import os
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from irfuzz.check.outcome import Need
from irfuzz.errors import InputError, nearest

Config = dict[str, Any]
Reader = Callable[[Any], Any]

PYPROJECT = "pyproject.toml"
_UNITS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_PART = r"(\d+\.?\d*|\.\d+)\s*(ms|[smhd])\s*"


def parse_duration(value: object) -> float:
    """Seconds, from a number or from text such as "90", "10m" or "1h30m"."""
    text = str(value).strip().lower()
    text += "s" if re.fullmatch(r"[\d.]+", text) else ""
    parts = re.findall(_PART, text) if re.fullmatch(f"(?:{_PART})+", text) else []
    seconds = sum(float(number) * _UNITS[unit] for number, unit in parts)
    if not 0 < seconds < math.inf:
        raise ValueError(f"must be a time above zero, such as 30s, 10m or 1h30m, not '{value}'")
    return seconds


def read_config(path: Path | None) -> Config:
    """With no path, the current folder's pyproject.toml if it has one. Paths in a file are relative to the file."""
    if path is None and not Path(PYPROJECT).is_file():
        return {}
    file = path or Path(PYPROJECT)
    try:
        data: Any = tomllib.loads(file.read_bytes().decode("utf-8-sig"))
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file}: not valid TOML: {error}") from None
    tools = data["tool"] if isinstance(data.get("tool"), dict) else None
    if file.name == PYPROJECT or tools is not None:
        if file.name != PYPROJECT and (stray := data.keys() & _keys(file.parent).keys()):
            raise InputError(f"{file}: '{min(stray)}' is outside [tool.irfuzz]. Put all keys there, or none.")
        data = (tools or {}).get("irfuzz")
        if data is None and path is None:
            return {}
        if data is None:
            raise InputError(f"{file}: there is no [tool.irfuzz] table")
    try:
        return _table(data, _keys(file.parent)) or {"passes": []}  # an empty one must not pass for none
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None


def _keys(folder: Path) -> dict[str, Reader]:
    def path(value: object) -> str:
        return os.path.normpath(folder / _text(value))

    def program(value: object) -> str:
        return os.path.join(folder, _text(value)) if "/" in _text(value) else _text(value)

    def strategy(value: object) -> str:
        return path(value) if _text(value).endswith(".toml") else _text(value)

    def pass_name(value: object) -> str:
        file, _, name = _text(value).rpartition(":")
        return f"{path(file)}:{name}" if file.endswith(".py") and ":" not in file else _text(value)

    def pass_entry(value: object) -> Config:
        keys = {"name": pass_name, "strategies": _list_of(strategy), "weight": _positive}
        entry = _table(value if isinstance(value, dict) else {"name": value}, keys)
        if "name" not in entry:
            raise ValueError("has a table with no name")
        return entry

    return {
        "passes": _list_of(pass_entry),
        "strategies": _list_of(strategy),
        "engines": _list_of(_text),
        "corpus": _list_of(path),
        "feedback": _flag,
        "coverage": _flag,
        "focus": _list_of(_text),
        "time": parse_duration,
        "cases": _integer_from(1),
        "seed": _integer_from(0),
        "jobs": _integer_from(1),
        "scheduler": _text,
        "out": path,
        "opt": program,
        "llc": program,
        "opt-args": _list_of(_text),
        "plugins": _list_of(program),
        "baseline": lambda value: pass_name(value) if ":" in _text(value) else program(value),
        "baseline-plugins": _list_of(program),
        "fail-on-missed": _flag,
        "lit": _flag,
        "valgrind": _flag,
        "jit": _flag,
        "time-limit": parse_duration,
        "memory-limit": _integer_from(0),
        "known": _reasons,
        "ignore": _list_of(Need.named),
    }


def _table(data: object, keys: Mapping[str, Reader]) -> Config:
    if not isinstance(data, dict):
        raise ValueError(f"must be a table, not {data!r}")
    table = {}
    for key, value in data.items():
        if key not in keys:
            raise ValueError(f"unknown key '{key}'.{nearest(key, keys)} The keys are: {', '.join(keys)}.")
        try:
            table[key] = keys[key](value)
        except ValueError as error:
            raise ValueError(f"'{key}': {error}") from None
    return table


def _require(value: Any, holds: bool, what: str) -> Any:
    if not holds:
        raise ValueError(f"must be {what}, not {value!r}")
    return value


def _text(value: object) -> str:
    return str(_require(value, isinstance(value, str) and bool(value), "a string"))


def _flag(value: object) -> bool:
    return bool(_require(value, isinstance(value, bool), "true or false"))


def _positive(value: Any) -> float:
    return float(_require(value, type(value) in (int, float) and 0 < value < math.inf, "a number above zero"))


def _integer_from(least: int) -> Reader:
    return lambda value: _require(value, type(value) is int and value >= least, f"an integer of at least {least}")


def _list_of(read: Reader) -> Reader:
    return lambda value: [read(item) for item in _require(value, isinstance(value, list), "a list")]


def _reasons(value: Any) -> dict[str, str]:
    for finding, reason in _require(value, isinstance(value, dict), 'a table of ID = "reason"').items():
        if not re.fullmatch(r"[a-z-]+-[0-9a-f]{10}", finding):
            raise ValueError(f"'{finding}' is not a finding's id, which is the name of its folder")
        if not isinstance(reason, str) or not reason.strip():
            raise ValueError(f"{finding} needs a reason")
    return dict(value)
