"""How compiled code holds values.

A *plain* value has no poison and no unspecified bit. A plain number is an int of its bits, a pointer is a pair of
address and origin, and a small struct is a tuple of its members. Anything else lies in a `Box`.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NoReturn

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.lanes import U64, Datum, Lanes

Held = Any
_MOST_MEMBERS, _WIDEST = 4, 1024


class Unusual(Exception):
    """The compiled form of an instruction does not apply, so it must run as it always does."""


class Box:
    """A value as the interpreter holds it. Computing with it raises `TypeError`."""

    __slots__ = ("datum",)
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, datum: Datum) -> None:
        self.datum = datum

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("the value is not plain")

    __eq__ = __ne__ = __bool__ = _refuse


def is_scalar(type: ir.Type) -> bool:
    if isinstance(type, ir.IntType):
        return type.width <= _WIDEST
    return isinstance(type, ir.PointerType) or type in ieee.NUMPY_TYPES


@lru_cache(1024)
def can_be_plain(type: ir.Type) -> bool:
    if isinstance(type, ir.StructType):
        return 0 < len(type.fields) <= _MOST_MEMBERS and all(map(is_scalar, type.fields))
    return is_scalar(type)


def held(type: ir.Type, datum: Datum) -> Held:
    if not can_be_plain(type) or datum is None:
        return None if datum is None else Box(datum)
    if isinstance(type, ir.StructType):
        members = tuple(map(held, type.fields, datum))
        return Box(datum) if any(each.__class__ is Box for each in members) else members
    if (datum.poison is not None and datum.poison.item()) or (datum.loose is not None and datum.loose.item()):
        return Box(datum)
    return datum.bits.item() if datum.origin is None else (datum.bits.item(), datum.origin.item())


def datum_of(m: Machine, type: ir.Type, value: Held) -> Datum:
    if value is None or value.__class__ is Box:
        return None if value is None else value.datum
    if isinstance(type, ir.StructType):
        return tuple([datum_of(m, *member) for member in zip(type.fields, value, strict=True)])
    if value.__class__ is tuple:
        return Lanes(np.array(value[0], U64), origin=np.array(value[1], U64))
    return Lanes(m.widths[type].constant(int(value)))
