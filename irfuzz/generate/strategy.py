"""A strategy: weights and limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

from irfuzz import ir
from irfuzz.generate.choices import RECORD, SWARM_BYTES
from irfuzz.generate.sorts import sort_of

T = TypeVar("T")
Weights = Mapping[str, float]

_FLOAT_TYPES = {type.text: type for type in (ir.HALF, ir.FLOAT, ir.DOUBLE)}
_VECTORS = ("<4 x i8>", "<2 x i16>")
TYPES_FOR = {
    "float": ("float", "half", "double"),
    "vector": _VECTORS,
    "pointer": ("ptr",),
    "reinterpretation": ("float", "half", *_VECTORS),
}
MAX_WIDTH, MAX_LANES = 1024, 64


def parse_type(text: str) -> ir.Type:
    """Raises ValueError unless it is an integer, half, float, double, ptr, or a vector of the first four."""
    count, is_vector, element = text.removeprefix("<").removesuffix(">").partition(" x ")
    if is_vector and count.isdecimal() and 1 <= int(count) <= MAX_LANES and element != "ptr" and "<" not in element:
        return ir.vector_type(parse_type(element), int(count))
    if text.startswith("i") and text[1:].isdecimal() and 1 <= int(text[1:]) <= MAX_WIDTH:
        return ir.int_type(int(text[1:]))
    if text in _FLOAT_TYPES or text == "ptr":
        return _FLOAT_TYPES.get(text, ir.PTR)
    raise ValueError(text)


def _shows(type: ir.Type, feature: str) -> bool:
    return type is not type.scalar if feature == "vector" else sort_of(type) == feature


def by_weight(weighted: list[tuple[T, float]], length: int) -> list[T]:
    """Each option as often as its share of `length`, in the given order."""
    weighted = [(option, weight) for option, weight in weighted if weight > 0]
    total = sum(weight for _, weight in weighted)
    table: list[T] = []
    for (option, _), reached in zip(weighted, accumulate(weight for _, weight in weighted), strict=True):
        table += [option] * (round(reached / total * length) - len(table))
    return table


@dataclass(frozen=True, eq=False)
class Strategy:
    """The fields are the keys of a strategy file; docs/strategies.md describes them."""

    name: str
    release: int = ir.LATEST_RELEASE
    description: str = ""
    x86: bool = False
    size: tuple[int, int] = (3, 12)
    depth: int = 3
    arguments: int = 5
    pressure: int = 1
    flags: float = 0.25
    attributes: float = 0.0
    undef: float = 0.0
    tame: float = 0.0
    near_misses: float = 0.1
    volatile: float = 0.0
    atomic: float = 0.0
    metadata: float = 0.0
    hints: float = 0.0
    promises: float = 0.0
    types: Weights = field(default_factory=lambda: {"i8": 1})
    lanes: Weights = field(default_factory=lambda: {"scalar": 1})
    results: Weights = field(default_factory=lambda: {"main": 1})
    operations: Weights = field(default_factory=dict)
    patterns: Weights = field(default_factory=dict)
    statements: Weights = field(default_factory=lambda: {"compute": 1})
    blend: tuple[tuple[Strategy, float], ...] = ()
    favoured: frozenset[str] = frozenset()  # no key: the attributes and metadata that the pass under test names

    def __getstate__(self) -> dict[str, object]:
        """The tables are rebuilt on first use."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __repr__(self) -> str:
        return f"<Strategy {self.name} for LLVM {self.release}>"

    @cached_property
    def bytes_needed(self) -> int:
        """Enough for the largest function. Shorter input is read as if zeros followed."""
        if self.blend:
            return 1 + max(part.bytes_needed for part, _ in self.blend)
        return SWARM_BYTES + RECORD * (12 + self.size[1] * (5 if self.promises else 2))

    def part(self, data: bytes) -> tuple[Strategy, bytes]:
        """The part of a blend that the first byte chooses, and the other bytes."""
        return self._blend_table[data[0] if data else 0].part(data[1:]) if self.blend else (self, data)

    def including(self, type: ir.Type) -> Strategy:
        """This strategy, with the operations on floats and lanes that a type needs."""
        needed = [feature for feature in ("float", "vector") if _shows(type, feature) and not self.has(feature)]
        return self.with_feature(needed[0]).including(type) if needed else self

    def with_feature(self, feature: str) -> Strategy:
        if feature not in self._widened:
            share = sum(self.types.values()) / len(TYPES_FOR[feature])
            types = {**self.types, **dict.fromkeys(TYPES_FOR[feature], share)}
            self._widened[feature] = replace(self, types=types)
        return self._widened[feature]

    @cached_property
    def _widened(self) -> dict[str, Strategy]:
        return {}

    def has(self, feature: str) -> bool:
        return feature in self._features

    @cached_property
    def _features(self) -> frozenset[str]:
        found = {feature for type in self.type_table for feature in ("float", "vector") if _shows(type, feature)}
        if found:
            found.add("reinterpretation")
        return frozenset(found | ({"pointer"} if self.types.get("ptr") else set()))

    @cached_property
    def type_table(self) -> list[ir.Type]:
        weighted: list[tuple[ir.Type, float]] = []
        for text, weight in self.types.items():
            type = parse_type(text)
            if isinstance(type, ir.VectorType):
                weighted.append((type, weight * sum(self.lanes.values())))
            elif type is not ir.PTR:
                for lanes, share in self.lanes.items():
                    weighted.append((type if lanes == "scalar" else ir.vector_type(type, int(lanes)), weight * share))
        return by_weight(weighted, 256) or [ir.I8] * 256

    @cached_property
    def scalars(self) -> tuple[ir.Type, ...]:
        return tuple(dict.fromkeys(type.scalar for type in self.type_table))

    @cached_property
    def result_table(self) -> list[str]:
        return by_weight(list(self.results.items()), 256)

    @cached_property
    def _blend_table(self) -> list[Strategy]:
        return by_weight(list(self.blend), 256)
