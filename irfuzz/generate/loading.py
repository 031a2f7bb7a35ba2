"""Reading strategies from TOML, and aiming them with keywords."""

import math
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn

from irfuzz import ir
from irfuzz.errors import InputError, nearest
from irfuzz.generate.expressions.patterns import compile_pattern
from irfuzz.generate.repertoire import OPERATIONS
from irfuzz.generate.statements.function import RESULTS
from irfuzz.generate.statements.table import STATEMENTS
from irfuzz.generate.strategy import MAX_LANES, MAX_WIDTH, TYPES_FOR, Strategy, parse_type

MAX_SIZE = 100_000
_ONE_EXPRESSION = 16  # the most instructions that a function reaches without statements
_RATES = ("flags", "attributes", "undef", "tame", "near_misses", "volatile", "atomic", "metadata", "hints", "promises")
_COUNTS = {"depth": 8, "arguments": 64, "pressure": 16}
_TABLES = ("types", "lanes", "results", "operations", "patterns", "statements")
_KEYS = ("description", "extends", "x86", "size", "blend", *_RATES, *_COUNTS, *_TABLES)
_STATEMENTS_BY_OPCODE = {"br": ("diamond", "triangle", "graph"), "phi": ("diamond", "graph", "loop")}


def _built_in() -> Path:
    return Path(str(files("irfuzz_strategies")))


def strategy_names() -> list[str]:
    return sorted(path.stem for path in _built_in().glob("*.toml"))


def load_strategy(
    name_or_path: str | PathLike[str],
    release: int = ir.LATEST_RELEASE,
    *,
    opcodes: Iterable[str] | None = None,
    types: Iterable[str | ir.Type] | None = None,
    size: int | tuple[int, int] | None = None,
) -> Strategy:
    """A built-in strategy or a TOML file, held to what LLVM `release` reads. The keywords narrow it."""
    name = str(name_or_path)
    strategy = (_load if _is_file(name) else _load_built_in)(name, release, ())
    if opcodes is None and types is None and size is None:
        return strategy
    return _aim(strategy, _words(opcodes), _words(types), size)


def _words(given: Iterable[object] | None) -> list[str] | None:
    if isinstance(given, str):
        return re.findall(r"\(.*\)|<[^>]*>|[^\s,]+", given)
    return None if given is None else [str(word) for word in given]


def _is_file(name: str) -> bool:
    return name.lower().endswith(".toml")


def _load(name: str, release: int, including: tuple[Path, ...]) -> Strategy:
    is_file = _is_file(name)
    if not is_file and name not in strategy_names():
        known = ", ".join(strategy_names())
        raise InputError(f"Unknown strategy '{name}'.{nearest(name, strategy_names())} Use a .toml file or: {known}.")
    path = (including[-1].parent if including else Path()) / name if is_file else _built_in() / f"{name}.toml"
    if path.resolve() in [each.resolve() for each in including]:
        raise InputError(f"{path}: the strategy includes itself")
    try:
        text = path.read_text(encoding="utf-8-sig")
        document = tomllib.loads(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    reader = _Reader(str(path), text)
    return reader.strategy(document, path.stem, lambda other: _load(other, release, (*including, path)), release)


_load_built_in = cache(_load)


def _aim(strategy: Strategy, opcodes: list[str] | None, types: list[str] | None, size: object) -> Strategy:
    if strategy.blend:
        return replace(strategy, blend=tuple((_aim(part, opcodes, types, size), n) for part, n in strategy.blend))
    if size is not None:
        strategy = replace(strategy, size=_Reader("size").size(size))
    if types is not None:
        strategy = replace(strategy, types=_Reader("types").weights("types", types), lanes={"scalar": 1})
    return strategy if opcodes is None else _aim_opcodes(strategy, opcodes, may_add_types=types is None)


def _aim_opcodes(strategy: Strategy, opcodes: list[str], may_add_types: bool) -> Strategy:
    reader = _Reader("opcodes")
    if not opcodes:
        reader.fail("", "name at least one")
    patterns = reader.weights("patterns", [word for word in opcodes if word.startswith("(")])
    names = [name for word in opcodes if word not in patterns for name in _STATEMENTS_BY_OPCODE.get(word, (word,))]
    for name in names:
        reader.known(name, [*OPERATIONS, *_groups(), *STATEMENTS, *_STATEMENTS_BY_OPCODE], "opcode")
    statements = {name: 1.0 for name in names if name in STATEMENTS}
    operations = {name: 1.0 for name in names if name not in statements}
    if not operations and not patterns:
        operations = dict(strategy.operations)
    if statements:
        strategy = replace(strategy, depth=min(strategy.depth, 1 if strategy.size[0] <= 4 else 2))
    elif strategy.depth > 2:  # a strategy of expressions, whose few statements would bring in other opcodes
        statements = {"compute": float(strategy.size[1] > _ONE_EXPRESSION)}
    statements = statements or dict(strategy.statements)
    strategy = replace(strategy, operations=operations, patterns=patterns, statements=statements, tame=0.0)
    wanted = [OPERATIONS[name] for name in operations if name in OPERATIONS and name in names]
    wanted += [compile_pattern(text, text) for text in patterns]
    for operation in wanted:
        if operation.since > strategy.release:
            reader.fail("", f"'{operation.name}' needs LLVM {operation.since}, and this is for {strategy.release}")
        for feature in sorted(operation.needs):
            if not strategy.has(feature):
                if not may_add_types:
                    reader.fail("", f"'{operation.name}' needs a type such as {TYPES_FOR[feature][0]} among the types")
                strategy = strategy.with_feature(feature)
    if not wanted:
        return strategy
    only = {frozenset({"bool"}): "bool", frozenset({"pointer"}): "pointer"}
    return replace(strategy, results={only.get(frozenset(operation.sorts), "main"): 1 for operation in wanted})


def _groups() -> list[str]:
    return list(dict.fromkeys(operation.group for operation in OPERATIONS.values()))


class _Reader:
    """Checks the values of one file or keyword."""

    def __init__(self, source: str, text: str = "") -> None:
        self.source, self.text = source, text

    def fail(self, key: str, message: str) -> NoReturn:
        found = re.search(rf"(?m)^[^#\n]*(?<![\w.-]){re.escape(key)}(?![\w-])", self.text) if key else None
        line = f":{self.text.count(chr(10), 0, found.start()) + 1}" if found else ""
        raise InputError(f"{self.source}{line}: {message}")

    def known(self, key: str, known: Iterable[str], what: str) -> None:
        if key not in known:
            self.fail(key, f"unknown {what} '{key}'.{nearest(key, known)}")

    def strategy(self, document: dict[str, Any], name: str, load: Callable[[str], Strategy], release: int) -> Strategy:
        settings: dict[str, Any] = {"name": name, "description": ""}
        for key, given in document.items():
            self.known(key, _KEYS, "key")
            if key in ("description", "extends") and not isinstance(given, str):
                self.fail(key, f"'{key}' must be a string")
            if key == "x86" and not isinstance(given, bool):
                self.fail(key, "'x86' must be true or false")
            if key in _RATES:
                settings[key] = self.number(key, given, 0, 1)
            elif key in _COUNTS:
                settings[key] = self.count(key, given, _COUNTS[key])
            elif key in _TABLES:
                settings[key] = self.weights(key, given)
            elif key == "blend":
                settings[key] = tuple((load(part), weight) for part, weight in self.weights(key, given).items())
            elif key != "extends":
                settings[key] = self.size(given) if key == "size" else given
        base = load(document["extends"]) if "extends" in document else Strategy(name, release)
        if base.blend or "blend" in settings:
            for key in settings.keys() - {"name", "description", "blend", "x86"}:
                self.fail(key, f"a blend takes '{key}' from each of its parts; set it there")
        elif not (base.operations or settings.get("operations") or settings.get("patterns")):
            self.fail("", 'there is nothing to generate: add [operations], [patterns] or extends = "integer"')
        if isinstance(document.get("operations"), dict):
            settings["operations"] = {**base.operations, **settings["operations"]}
        return replace(base, **settings)

    def number(self, key: str, given: object, low: float, high: float) -> float:
        if isinstance(given, bool) or not isinstance(given, int | float) or not low <= given <= high:
            self.fail(key, f"'{key}' must be a number from {low:,} to {high:,}, not {given!r}")
        return given

    def count(self, key: str, given: object, most: int) -> int:
        if self.number(key, given, 1, most) != (whole := math.floor(self.number(key, given, 1, most))):
            self.fail(key, f"'{key}' must be a whole number, not {given!r}")
        return whole

    def size(self, given: object) -> tuple[int, int]:
        ends = list(given) if isinstance(given, list | tuple) else [given, given]
        sizes = [self.count("size", end, MAX_SIZE) for end in ends]
        if len(sizes) != 2 or sizes[0] > sizes[1]:
            self.fail("size", f"'size' must be a number of instructions or [smallest, largest], not {given!r}")
        return sizes[0], sizes[1]

    def weights(self, table: str, given: object) -> dict[str, float]:
        if isinstance(given, list):
            given = dict.fromkeys(map(str, given), 1)
        if not isinstance(given, Mapping):
            self.fail(table, f"'{table}' must be a list of names, or a table of their weights")
        weights = {}
        for key, weight in given.items():
            if isinstance(weight, dict):
                self.fail(key, f'a name with a dot needs quotes, as in "{key}.{next(iter(weight), "")}" = 1')
            self._check_name(table, key)
            weights[key] = self.number(key, weight, 0, 1_000_000)
        if table in ("types", "lanes", "results", "blend") and not any(weights.values()):
            self.fail(table, f"'{table}' needs an entry with a weight above 0")
        return weights

    def _check_name(self, table: str, key: str) -> None:
        if table == "operations":
            self.known(key, [*OPERATIONS, *_groups()], "operation")
        elif table == "statements":
            self.known(key, STATEMENTS, "statement")
        elif table == "results":
            self.known(key, RESULTS, "result")
        elif table == "lanes" and key != "scalar" and not (key.isdecimal() and 1 <= int(key) <= MAX_LANES):
            self.fail(key, f"lanes are 'scalar' or a number from 1 to {MAX_LANES}, not '{key}'")
        elif table == "types":
            try:
                parse_type(key)
            except ValueError:
                usable = f"i1 to i{MAX_WIDTH}, half, float, double, ptr, or a vector such as <4 x i8>"
                self.fail(key, f"cannot generate the type '{key}'. Use {usable}.")
        elif table == "patterns":
            try:
                compile_pattern(key, key)
            except ValueError as error:
                self.fail(key, f"in the pattern {key}: {error}")
