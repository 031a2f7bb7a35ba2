"""The registries of what can be generated. A strategy gives these their weights, by name or by group."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from irfuzz import ir

if TYPE_CHECKING:
    from irfuzz.generate.generator import Generator

Sort = Literal["int", "bool", "float", "pointer"]
Hole: TypeAlias = Callable[["Generator", ir.Type], ir.Value]  # fills one operand
Holes: TypeAlias = tuple[Hole, ...]
Build: TypeAlias = Callable[["Generator", ir.Type, Holes], ir.Value | None]  # None: not possible at that type
Statement: TypeAlias = Callable[["Generator"], None]


@dataclass(frozen=True, slots=True)
class Operation:
    """A way to make a value of a wanted type.

    `sorts` scales its weight for each sort of result that it can give. `needs` names what the strategy must have
    for it: "float", "vector" or "pointer".
    """

    name: str
    group: str
    sorts: Mapping[Sort, float]
    build: Build
    holes: Holes
    needs: frozenset[str] = frozenset()
    since: int = ir.OLDEST_RELEASE


OPERATIONS: dict[str, Operation] = {}
STATEMENTS: dict[str, Statement] = {}


def statement(name: str) -> Callable[[Statement], Statement]:
    """Register a function that appends instructions or blocks, under its key in a strategy's [statements]."""

    def register(append: Statement) -> Statement:
        STATEMENTS[name] = append
        return append

    return register


@cache
def sort_of(type: ir.Type) -> Sort:
    scalar = type.scalar
    if isinstance(scalar, ir.IntType):
        return "bool" if scalar is ir.I1 else "int"
    return "float" if isinstance(scalar, ir.FloatType) else "pointer"


@cache
def is_number(type: ir.Type) -> bool:
    """Whether it is an integer, half, float or double, or a fixed vector of them."""
    if isinstance(type, ir.VectorType):
        return not type.scalable and is_number(type.element)
    return isinstance(type, ir.IntType) or type in (ir.HALF, ir.FLOAT, ir.DOUBLE)
