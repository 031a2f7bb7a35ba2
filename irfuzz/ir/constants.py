"""Constants. They are immutable and uniqued, so compare them with `is`, and make them with the functions here."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from irfuzz.ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I1,
    I8,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    Type,
    VectorType,
    array_type,
    member_count,
    member_type,
)
from irfuzz.ir.values import User, Value

_RECENT = 1 << 15  # constants kept alive between cases, so that common ones are made once


class Constant(User):
    """Only a constant that mentions a global has a use list, and it belongs to that global's module."""

    __slots__ = ("__weakref__", "_built_on", "memo", "text")

    def __init__(self, type: Type, operands: tuple[Value, ...] = ()) -> None:
        Value.__init__(self, type)
        self.operands = ()
        self._built_on: dict[Hashable, Constant] | None = None
        self.text: str | None = None  # the printer's cache, for plain constants
        self.memo: object = None  # the interpreter's cache, likewise
        if operands and any(operand._users is not None for operand in operands):
            self.set_operands(operands)
        else:
            self.operands, self._users = operands, None

    @property
    def mentions_global(self) -> bool:
        return self._users is not None

    @property
    def unsigned_value(self) -> int | None:
        """The value of an integer or of a splat of one; otherwise None."""
        return int_value(self)

    @property
    def float_value(self) -> float | None:
        return float_value(self)

    @property
    def signed_value(self) -> int | None:
        value, scalar = int_value(self), self.type.scalar
        return None if value is None or not isinstance(scalar, IntType) else (value ^ scalar.sign_bit) - scalar.sign_bit

    def element(self, index: int) -> Constant:
        """One member of a constant vector, array or struct."""
        raise TypeError(f"{self.describe()} has no known members")

    def unchecked_replace_all_uses_with(self, new: Value) -> None:
        if _is_built_on(new, self):
            raise ValueError(f"cannot replace {self.describe()} with a constant that is built on it")
        super().unchecked_replace_all_uses_with(new)
        while self._users:  # a constant rebuilt for one of its members may use this one in another
            super().unchecked_replace_all_uses_with(new)

    def replace_uses_of_with(self, old: Value, new: Value) -> None:
        """A uniqued constant cannot change, so its users move to one built from the new operand."""
        if not isinstance(new, Constant):
            raise TypeError(f"a constant cannot use {new.describe()}, which is not constant")
        if old is new or old not in self.operands:
            return
        rebuilt = self.with_operands([new if operand is old else operand for operand in self.operands])
        table = _table_for(self.operands)
        for key in [key for key, constant in table.items() if constant is self]:
            del table[key]
        self.unchecked_replace_all_uses_with(rebuilt)
        self.drop_operands()

    def with_operands(self, operands: Iterable[Value]) -> Constant:
        return self

    def describe(self) -> str:
        return str(self)


def _is_built_on(value: Value, part: Value) -> bool:
    """A symbol's initializer is no part of the symbol, which is only an address."""
    is_compound = isinstance(value, ConstantAggregate | ConstantExpr | OpaqueConstant)
    return value is part or (is_compound and any(_is_built_on(operand, part) for operand in cast(User, value).operands))


class ConstantInt(Constant):
    """`value` is unsigned."""

    __slots__ = ("value",)
    type: IntType

    def __init__(self, type: IntType, value: int) -> None:
        super().__init__(type)
        self.value = value

    @property
    def signed(self) -> int:
        return (self.value ^ self.type.sign_bit) - self.type.sign_bit


class ConstantFloat(Constant):
    """`bits` is the encoding in the type's own format, so NaN payloads are exact."""

    __slots__ = ("bits",)
    type: FloatType

    def __init__(self, type: FloatType, bits: int) -> None:
        super().__init__(type)
        self.bits = bits


class Poison(Constant):
    __slots__ = ()

    def element(self, index: int) -> Constant:
        return poison(member_type(self.type, index))


class Undef(Constant):
    __slots__ = ()

    def element(self, index: int) -> Constant:
        return undef(member_type(self.type, index))


class Zero(Constant):
    """`null`, `none`, or the `zeroinitializer` of an array, a struct or a scalable vector."""

    __slots__ = ()

    def element(self, index: int) -> Constant:
        return zero(member_type(self.type, index))


class ConstantAggregate(Constant):
    """A vector, array or struct whose members are its operands. A scalable splat has one operand."""

    __slots__ = ()

    def element(self, index: int) -> Constant:
        return cast(Constant, self.operands[index])

    def with_operands(self, operands: Iterable[Value]) -> Constant:
        return const_aggregate(self.type, operands)


class ConstantBytes(Constant):
    """An array of i8, written c"..."."""

    __slots__ = ("data",)
    type: ArrayType

    def __init__(self, data: bytes) -> None:
        super().__init__(array_type(I8, len(data)))
        self.data = data

    def element(self, index: int) -> Constant:
        return const_int(I8, self.data[index])


class ConstantExpr(Constant):
    """An operation on constants. `detail` is a getelementptr's source type, or a comparison's predicate."""

    __slots__ = ("detail", "flags", "opcode")

    def __init__(
        self, opcode: str, type: Type, operands: tuple[Value, ...], flags: frozenset[str], detail: Type | str | None
    ) -> None:
        super().__init__(type, operands)
        self.opcode = opcode
        self.flags = flags
        self.detail = detail

    def with_operands(self, operands: Iterable[Value]) -> Constant:
        return const_expr(self.opcode, self.type, operands, self.flags, self.detail)


class OpaqueConstant(Constant):
    """What irfuzz carries but cannot run, such as inline assembly. `pieces` is the text around its operands."""

    __slots__ = ("pieces",)

    def __init__(self, type: Type, pieces: tuple[str, ...], operands: tuple[Value, ...]) -> None:
        super().__init__(type, operands)
        self.pieces = pieces

    def with_operands(self, operands: Iterable[Value]) -> Constant:
        return const_opaque(self.type, self.pieces, operands)


C = TypeVar("C", bound=Constant)
_plain: WeakValueDictionary[Hashable, Constant] = WeakValueDictionary()


def _table_for(operands: tuple[Value, ...]) -> dict[Hashable, Constant] | WeakValueDictionary[Hashable, Constant]:
    """Constants over a global are uniqued on that global, so that they die with its module."""
    for operand in operands:
        if not isinstance(operand, Constant):
            raise TypeError(f"a constant cannot use {operand.describe()}, which is not constant")
        if operand._users is not None:
            if operand._built_on is None:
                operand._built_on = {}
            return operand._built_on
    return _plain


def _unique(make: Callable[..., C], operands: tuple[Value, ...], *arguments: Hashable) -> C:
    table, key = _table_for(operands), (make, *arguments)
    found = table.get(key)
    if found is None:
        found = table[key] = make(*arguments)
    return cast(C, found)


@lru_cache(_RECENT)
def const_int(type: Type, value: int, /) -> Constant:
    """An integer, wrapped to the type's width; for a vector type, a splat of it."""
    if isinstance(type, IntType):
        return _unique(ConstantInt, (), type, value & type.mask)
    if isinstance(type, VectorType):
        return splat(type, const_int(type.element, value))
    raise TypeError(f"{type} is not an integer type")


@lru_cache(_RECENT)
def const_float_bits(type: Type, bits: int, /) -> Constant:
    if isinstance(type, FloatType):
        return _unique(ConstantFloat, (), type, bits)
    if isinstance(type, VectorType):
        return splat(type, const_float_bits(type.element, bits))
    raise TypeError(f"{type} is not a floating-point type")


_STRUCT_FORMATS: dict[Type, str] = {HALF: "<e", FLOAT: "<f", DOUBLE: "<d"}


def const_float(type: Type, value: float) -> Constant:
    """The half, float or double nearest to `value`; for a vector type, a splat of it."""
    try:
        packed = struct.pack(_STRUCT_FORMATS[type.scalar], value)
    except OverflowError:
        packed = struct.pack(_STRUCT_FORMATS[type.scalar], math.copysign(math.inf, value))
    return const_float_bits(type, int.from_bytes(packed, "little"))


@cache
def poison(type: Type, /) -> Constant:
    return Poison(type)


@cache
def undef(type: Type, /) -> Constant:
    return Undef(type)


@cache
def zero(type: Type, /) -> Constant:
    if isinstance(type, IntType):
        return const_int(type, 0)
    if isinstance(type, FloatType):
        return const_float_bits(type, 0)
    if isinstance(type, VectorType) and not type.scalable:
        return splat(type, zero(type.element))
    return Zero(type)


def null(type: PointerType) -> Constant:
    return zero(type)


def splat(type: Type, element: Constant) -> Constant:
    """`element` in each lane of a vector type; for a scalar type, `element` itself."""
    if not isinstance(type, VectorType):
        return element
    return const_aggregate(type, (element,) * (1 if type.scalable else type.count))


def const_aggregate(type: Type, members: Iterable[Value]) -> Constant:
    operands = tuple(members)
    if operands and isinstance(operands[0], Poison | Undef) and len(set(map(_class_of, operands))) == 1:
        return poison(type) if isinstance(operands[0], Poison) else undef(type)
    if len(operands) != member_count(type) and not (isinstance(type, VectorType) and type.scalable):
        raise TypeError(f"{type} has {member_count(type)} members, not {len(operands)}")
    return _unique(ConstantAggregate, operands, type, operands)


_class_of = type


def const_bytes(data: bytes) -> Constant:
    return _unique(ConstantBytes, (), data)


def const_expr(
    opcode: str, type: Type, operands: Iterable[Value], flags: Iterable[str] = (), detail: Type | str | None = None
) -> Constant:
    held = tuple(operands)
    return _unique(ConstantExpr, held, opcode, type, held, frozenset(flags), detail)


def const_opaque(type: Type, pieces: Iterable[str], operands: Iterable[Value] = ()) -> Constant:
    held = tuple(operands)
    return _unique(OpaqueConstant, held, type, tuple(pieces), held)


def int_value(value: Value) -> int | None:
    """The unsigned value of an integer constant or of a splat of one; otherwise None."""
    lane = _lane(value) if isinstance(value, ConstantAggregate) else value
    return lane.value if isinstance(lane, ConstantInt) else None


def float_value(value: Value) -> float | None:
    """The value of a half, float or double constant or of a splat of one; otherwise None. In Python, `-0.0 == 0.0`."""
    lane = _lane(value) if isinstance(value, ConstantAggregate) else value
    if not isinstance(lane, ConstantFloat) or lane.type not in _STRUCT_FORMATS:
        return None
    return float(*struct.unpack(_STRUCT_FORMATS[lane.type], lane.bits.to_bytes(lane.type.width // 8, "little")))


def _lane(value: ConstantAggregate) -> Value | None:
    return value.operands[0] if isinstance(value.type, VectorType) and len(set(value.operands)) == 1 else None


TRUE, FALSE = const_int(I1, 1), const_int(I1, 0)
