"""The sorts of value that the generator tells apart."""

from functools import cache
from typing import Literal

from irfuzz import ir

Sort = Literal["int", "bool", "float", "pointer"]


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


@cache
def width_of(type: ir.Type) -> int:
    scalar = type.scalar
    return scalar.width if isinstance(scalar, ir.IntType | ir.FloatType) else 64
