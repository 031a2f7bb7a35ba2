"""A value on many inputs at once.

A scalar's arrays have the shape (lanes,), or () if every lane agrees; a vector's have (elements, lanes) or
(elements, 1). Bits are uint64, or Python ints past 64 bits. An aggregate is a tuple of its members.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, wraps
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from irfuzz import ir
from irfuzz.ir.types import word_count

Array: TypeAlias = Any  # an ndarray, or the NumPy scalar that arithmetic on 0-d arrays gives
Mask: TypeAlias = NDArray[np.bool_]
Datum: TypeAlias = Any  # Lanes, a tuple of data for an aggregate, or None for void

U64 = np.uint64
_U64_DTYPE = np.dtype(U64)
MAX_WIDTH = 1 << 14
MAX_VALUE_WORDS = 1 << 12
_AGGREGATES = ir.StructType, ir.ArrayType


class Unsupported(Exception):
    """The IR uses something that the interpreter cannot run; the message names it."""


class TooLarge(Unsupported):
    """The run needs more memory than the limit; fewer lanes may fit."""


class Scalable(Unsupported):
    """The run depends on vscale. A copy for one value of it can run: see `scaling`."""


class Symbolic:
    """An array of another domain, such as `irfuzz.symbolic`, which follows NumPy's protocols."""

    def supply(self, primitive: Callable[..., Array], *args: Any) -> Array:
        raise NotImplementedError


Function = TypeVar("Function", bound=Callable[..., Any])


def primitive(on_lanes: Function) -> Function:
    """Mark a function of arrays that the other domain supplies for itself, as it does NumPy's."""

    @wraps(on_lanes)
    def dispatch(*args: Any) -> Any:
        for arg in args:
            if isinstance(arg, Symbolic):
                return arg.supply(dispatch, *args)
        return on_lanes(*args)

    return dispatch  # type: ignore[return-value]


@primitive
def zeros_for(shape: tuple[int, ...], dtype: Any, *contents: Array) -> Array:
    """An array that `contents` can be written into."""
    return np.zeros(shape, dtype)


@primitive
def possible_bits(array: Array, axis: int | None) -> Array:
    """The bits that may be set in any entry along an axis, or in any at all."""
    return np.bitwise_or.reduce(array, axis)


class Lanes:
    """`poison` and `loose` are None where no lane has any; both broadcast against `bits`.

    In a source, `loose` marks each bit that some choice could change, and `undef` says that the choice may be made
    anew at each use. In a target, `loose` marks the bits that are surely undef. `origin` is a pointer's provenance.
    """

    __slots__ = ("bits", "loose", "origin", "poison", "undef")

    def __init__(
        self, bits: Array, poison: Array = None, loose: Array = None, undef: bool = False, origin: Array = None
    ) -> None:
        self.bits = bits
        self.poison = poison
        self.loose = loose
        self.undef = undef
        self.origin = origin

    def drawn(self, lanes: Array) -> Lanes:
        """What one more use sees."""
        return self

    def poisoned(self, where: Array) -> Lanes:
        return Lanes(self.bits, either(self.poison, where), self.loose, self.undef, self.origin)

    def only(self, where: Array) -> Lanes:
        """With poison and unspecified bits kept on some lanes alone, for a check that spares the others."""
        poison, loose = (None if part is None else part * where for part in (self.poison, self.loose))
        return Lanes(self.bits, poison, loose, self.undef, self.origin)

    def map(self, change: Callable[[Array], Array]) -> Lanes:
        """Rearrange every array alike."""
        poison, loose, origin = (
            None if part is None else change(part) for part in (self.poison, self.loose, self.origin)
        )
        return Lanes(change(self.bits), poison, loose, self.undef, origin)

    def spread(self, lanes: int) -> Lanes:
        """With every array at its full shape."""
        shape = (len(self.bits), lanes) if self.bits.ndim == 2 else (lanes,)
        return self.map(lambda part: part if part.shape == shape else np.broadcast_to(part, shape))


class Bounded(Lanes):
    """However its unspecified bits are chosen, they lie from `low` to `high`. What is computed from it forgets that."""

    __slots__ = ("high", "low")
    low: Array
    high: Array


class Varying(Lanes):
    """One use, on `lanes`, of a value that each use may see differently. It is drawn when it is first looked at."""

    __slots__ = ("_draw", "lanes")

    def __init__(self, draw: Callable[[Array], Lanes], lanes: Array) -> None:
        self._draw, self.lanes = draw, lanes

    def __getattr__(self, name: str) -> Any:
        if name not in Lanes.__slots__:
            raise AttributeError(name)
        seen = self._draw(self.lanes)
        super().__init__(seen.bits, seen.poison, seen.loose, seen.undef, seen.origin)
        return getattr(self, name)

    def drawn(self, lanes: Array) -> Lanes:
        return self._draw(lanes)


class Width:
    """The constants of arithmetic at one bit width. As 0-d arrays they cost NumPy half of what Python ints do."""

    def __init__(self, width: int) -> None:
        if width > MAX_WIDTH:
            raise Unsupported(f"i{width}, past the limit of {MAX_WIDTH} bits")
        self.width = width
        self.wide = width > 64
        self.dtype: Any = object if self.wide else U64
        self.zero, self.one = self.constant(0), self.constant(1)
        self.mask = self.constant((1 << width) - 1)
        self.sign = self.constant(1 << (width - 1))
        self.max_signed = self.constant((1 << (width - 1)) - 1)
        self.size = self.constant(width)

    def constant(self, value: int) -> Array:
        return np.array([value], object) if self.wide else np.array(value, U64)

    def adopt(self, bits: Array) -> Array:
        """Bits of any width, or truth values, truncated or zero-extended to this one."""
        if self.wide:
            return np.atleast_1d(bits if bits.dtype == object else bits.astype(U64).astype(object)) & self.mask
        if bits.dtype == object:
            return (bits & int(self.mask)).astype(U64)
        return (bits if bits.dtype is _U64_DTYPE else bits.astype(U64)) & self.mask

    def extend(self, bits: Array, narrow: Width) -> Array:
        """Bits of another width, truncated or sign-extended to this one."""
        return self.adopt(bits) if narrow.width >= self.width else sign_extended(self, narrow, bits)

    def all_where(self, condition: Array) -> Array:
        return np.where(condition, self.mask, self.zero)


@primitive
def sign_extended(w: Width, narrow: Width, bits: Array) -> Array:
    sign = w.constant(1 << (narrow.width - 1)) if w.wide else narrow.sign
    return (((w.adopt(bits) if w.wide else bits) ^ sign) - sign) & w.mask


width_of = cache(Width)
BIT, BYTE, WORD = width_of(1), width_of(8), width_of(64)
YES, NO = np.array(True), np.array(False)


def some(mask: Array) -> bool:
    """`mask.any()`, at a tenth of its cost on short arrays."""
    return 1 in mask.tobytes()


def every(mask: Array) -> bool:
    return 0 not in mask.tobytes()


def either(first: Array, second: Array) -> Array:
    """The union of two masks, each of which may be None."""
    if first is None:
        return second
    return first if second is None else first | second


def by_lane(mask: Array) -> Array:
    """Whether any element of each lane is set."""
    return np.logical_or.reduce(mask, 0) if mask.ndim == 2 else mask


def loose_lanes(*values: Lanes) -> Array:
    """Where any of the values has an unspecified bit, or None."""
    found = None
    for value in values:
        if value.loose is not None:
            found = either(found, value.loose.astype(bool))
    return found


def _pick(condition: Array, first: Array, second: Array) -> Array:
    if first is second:
        return first
    if first is None:
        return second * ~condition
    return first * condition if second is None else np.where(condition, first, second)


def merge(condition: Array, chosen: Datum, other: Datum) -> Datum:
    """`chosen` where the condition holds, else `other`."""
    if chosen is other:
        return chosen
    if isinstance(chosen, tuple):
        return tuple([merge(condition, mine, theirs) for mine, theirs in zip(chosen, other, strict=True)])
    if chosen.__class__ is Varying or other.__class__ is Varying:
        return Varying(lambda on: merge(condition, chosen.drawn(on & condition), other.drawn(on & ~condition)), YES)
    return Lanes(
        np.where(condition, chosen.bits, other.bits),
        _pick(condition, chosen.poison, other.poison),
        _pick(condition, chosen.loose, other.loose),
        chosen.undef or other.undef,
        _pick(condition, chosen.origin, other.origin),
    )


def stack(parts: Sequence[Lanes]) -> Lanes:
    """One vector from scalars or vectors, end to end."""
    arrays = [array for part in parts for array in (part.bits, part.poison, part.loose, part.origin)]
    lanes = max(array.shape[-1] if array is not None and array.ndim else 1 for array in arrays)
    counts = [len(part.bits) if part.bits.ndim == 2 else 1 for part in parts]

    def join(pieces: list[Array]) -> Array:
        joined, start = None, 0
        for piece, count in zip(pieces, counts, strict=True):
            if piece is not None:
                if joined is None:
                    joined = zeros_for((sum(counts), lanes), piece.dtype, *pieces)
                joined[start : start + count] = piece
            start += count
        return joined

    bits, poison, loose, origin = (join(arrays[field::4]) for field in range(4))
    return Lanes(bits, poison, loose, any(part.undef for part in parts), origin)


def elements(vector: Lanes, index: Any) -> Lanes:
    """One element, a slice or a list of elements of a vector."""
    count = len(vector.bits)

    def take(part: Array) -> Array:
        if part.ndim < 2 or len(part) < count:
            part = np.broadcast_to(part, (count, part.shape[-1] if part.ndim else 1))
        return part[index]

    return vector.map(take)


def _check_size(type: ir.Type) -> None:
    if word_count(type) > MAX_VALUE_WORDS:
        raise Unsupported(f"a value of type {type}, past the limit of {MAX_VALUE_WORDS} words of 64 bits")


def member_types(aggregate: ir.Type) -> list[ir.Type]:
    _check_size(aggregate)
    return [ir.member_type(aggregate, index) for index in range(ir.member_count(aggregate))]


def is_aggregate(type: ir.Type) -> bool:
    return isinstance(type, _AGGREGATES)


def leaves(type: ir.Type, datum: Datum) -> Iterator[tuple[ir.Type, Lanes]]:
    """The scalars and vectors in a value."""
    if isinstance(datum, tuple):
        for member_type, member in zip(member_types(type), datum, strict=True):
            yield from leaves(member_type, member)
    elif datum is not None:
        yield type, datum


def map_leaves(type: ir.Type, datum: Datum, change: Callable[[ir.Type, Lanes], Lanes]) -> Datum:
    if isinstance(datum, tuple):
        return tuple(map_leaves(*member, change) for member in zip(member_types(type), datum, strict=True))
    if datum.__class__ is Varying:
        return Varying(lambda lanes: change(type, datum.drawn(lanes)), datum.lanes)
    return None if datum is None else change(type, datum)


def each_leaf(datum: Datum, change: Callable[[Lanes], Lanes]) -> Datum:
    if isinstance(datum, tuple):
        return tuple([each_leaf(member, change) for member in datum])
    return None if datum is None else change(datum)


def build(type: ir.Type, make: Callable[[ir.Type], Lanes]) -> Datum:
    """A value of any type, from a maker of scalars and vectors."""
    if is_aggregate(type):
        return tuple(build(member, make) for member in member_types(type))
    return None if type is ir.VOID else make(type)


def element_count(type: ir.Type) -> int | None:
    """None for a scalar."""
    if not isinstance(type, ir.VectorType):
        return None
    if type.scalable:
        raise Scalable("scalable vectors")
    _check_size(type)
    return type.count


class Widths(dict[ir.Type, Width]):
    """The width of each type's elements under one data layout."""

    def __init__(self, layout: ir.DataLayout) -> None:
        self.layout = layout

    def __missing__(self, type: ir.Type) -> Width:
        element_count(type)
        if not isinstance(type.scalar, ir.IntType | ir.FloatType | ir.PointerType):
            raise Unsupported(f"values of type {type}")
        if isinstance(type.scalar, ir.PointerType) and self.layout.width(type.scalar) > WORD.width:
            raise Unsupported(f"{type.scalar}, which has more than {WORD.width} bits")
        found = self[type] = width_of(self.layout.width(type.scalar))
        return found


widths_for = cache(Widths)
