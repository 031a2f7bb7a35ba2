"""Values as bytes of memory.

A cell is one byte on one lane, as a uint64: its data, which of its bits are unspecified, some flags, and the origin
of the pointer that it is part of. A stretch of memory is an array of shape (bytes, lanes).
"""

from __future__ import annotations

from functools import cache

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import regrouping
from irfuzz.interpret.values.addresses import NUMBER, PRIVATE, WILD
from irfuzz.interpret.values.lanes import (
    BYTE,
    U64,
    Array,
    Datum,
    Lanes,
    Scalable,
    Unsupported,
    Varying,
    Width,
    either,
    element_count,
    is_aggregate,
    member_types,
    possible_bits,
    some,
    width_of,
    widths_for,
    zeros_for,
)
from irfuzz.ir.types import is_scalable

DATA, LOOSE_SHIFT, POISON, UNDEF, ORIGIN_SHIFT = 0xFF, 8, 1 << 16, 1 << 17, 24
LOOSE = DATA << LOOSE_SHIFT
UNINITIALISED = LOOSE | UNDEF
DRAWN = 1 << 18  # the data is one of the values that a `Varying` has
WHOLE = 1 << 19  # and was stored as one scalar, whose bytes go together
PRIVATE_POINTER = PRIVATE << ORIGIN_SHIFT
_OBJECT = U64(NUMBER | PRIVATE)


def known_bytes(found: Array) -> tuple[Array, Array]:
    """The data of some cells, and a mask of the bits in it that are specified."""
    unknown = (found >> LOOSE_SHIFT).astype(np.uint8)
    unknown[found & (POISON | PRIVATE_POINTER) != 0] = DATA
    return found.astype(np.uint8), ~unknown


def size_of(layout: ir.DataLayout, type: ir.Type, padded: bool = False) -> int:
    try:
        return layout.alloc_size(type) if padded else layout.store_size(type)
    except TypeError as error:
        raise (Scalable if is_scalable(type) else Unsupported)(f"memory of type {type}") from error


@cache
def _shifts(w: Width, size: int, big_endian: bool) -> Array:
    return regrouping.bit_offsets(w, 8, size, big_endian)


def _split(w: Width, bits: Array, size: int, big_endian: bool) -> Array:
    """Each element as `size` rows of bytes."""
    shifts = _shifts(w, size, big_endian)
    if bits.ndim < 2:
        return BYTE.adopt(bits >> shifts)
    return BYTE.adopt(bits[:, None] >> shifts).reshape(len(bits) * size, -1)


def _join(w: Width, data: Array, count: int | None, big_endian: bool) -> Array:
    size = len(data) // (count or 1)
    grouped = data if count is None else data.reshape(count, size, -1)
    joined = np.bitwise_or.reduce((w.adopt(grouped) if w.wide else grouped) << _shifts(w, size, big_endian), -2)
    return joined & w.mask if w.width % 8 else joined


def _per_byte(part: Array, size: int) -> Array:
    return np.repeat(part, size, 0) if part.ndim == 2 and len(part) > 1 else part


def _packing(width: int, is_source: bool) -> tuple[int, int | None]:
    """How a vector of odd elements lies in memory. To a source it is one integer, so poison spreads over all of it."""
    return (width, None) if is_source or width % 8 else (8, width // 8)


def with_poison_confined(layout: ir.DataLayout, type: ir.VectorType, value: Lanes) -> Lanes:
    """A cell is poison as a whole, so a poison element that may share one with defined ones is stored as undef."""
    w = widths_for(layout)[type]
    if not w.width % 8 or value.poison.ndim < 2:
        return value
    whole = np.logical_and.reduce(value.poison, 0)
    return Lanes(value.bits, whole, either(value.loose, w.all_where(value.poison & ~whole)), True)


def encode(layout: ir.DataLayout, type: ir.Type, value: Datum, open_padding: bool, gap: int = UNINITIALISED) -> Array:
    """The cells of a value, with `gap` between members. With `open_padding`, spare bits of a last byte are undef."""
    if is_aggregate(type):
        return _encode_aggregate(layout, type, value, open_padding, gap)
    w, count, varies = widths_for(layout)[type], element_count(type), value.__class__ is Varying
    if count is not None and w.width % 8:
        packed, units = _packing(w.width * count, open_padding)
        value, w = regrouping.recast(value, w, width_of(packed), units, layout.big_endian), width_of(packed)
    size = (w.width + 7) // 8
    cells = _split(w, value.bits, size, layout.big_endian)
    if value.loose is not None:
        loose = _split(w, value.loose | (value.bits & w.zero), size, layout.big_endian)
        cells = cells | loose << LOOSE_SHIFT
        if value.undef:
            cells = cells | loose.astype(bool) * U64(UNDEF)
    if value.poison is not None:
        cells = cells | _per_byte(value.poison, size) * U64(POISON)
    if value.origin is not None:
        cells = cells | _per_byte(value.origin, size) << ORIGIN_SHIFT
    if open_padding and w.width % 8:
        cells[0 if layout.big_endian else -1] |= (DATA << w.width % 8 & DATA) << LOOSE_SHIFT | UNDEF
    return cells | DRAWN if varies else cells


def _encode_aggregate(layout: ir.DataLayout, type: ir.Type, value: Datum, open_padding: bool, gap: int) -> Array:
    members = [encode(layout, *member, open_padding, gap) for member in zip(member_types(type), value, strict=True)]
    cells = zeros_for((size_of(layout, type), max((m.shape[1] for m in members), default=1)), U64, *members)
    cells[:] = gap
    for index, member in enumerate(members):
        offset = layout.member_offset(type, index)
        cells[offset : offset + len(member)] = member
    return cells


def _any_byte(flagged: Array, count: int | None) -> Array:
    grouped = flagged if count is None else flagged.reshape(count, len(flagged) // count, -1)
    return np.logical_or.reduce(grouped, -2)


def decode(layout: ir.DataLayout, type: ir.Type, cells: Array, cautious: bool, present: int | None = None) -> Lanes:
    """The scalar or vector in some cells. A pointer whose bytes come from several objects has no origin.

    With `cautious`, a private address read as a number is unspecified, and so is a value with stray padding bits.
    `present` are the bits that any cell may have, if the caller knows.
    """
    w, count = widths_for(layout)[type], element_count(type)
    if count is not None and w.width % 8:
        packed, units = _packing(w.width * count, cautious)
        whole = decode(layout, ir.vector_type(ir.I8, units) if units else ir.int_type(packed), cells, cautious)
        return regrouping.recast(whole, width_of(packed), w, count, layout.big_endian)
    present = int(possible_bits(cells, None)) if present is None else present
    data = cells & BYTE.mask if present > DATA else cells
    value = Lanes(_join(w, data, count, layout.big_endian))
    if present & POISON:
        value.poison = _any_byte(cells & POISON, count)
    if present & LOOSE:
        value.loose = _join(w, cells >> LOOSE_SHIFT & BYTE.mask, count, layout.big_endian)
        value.undef = bool(present & UNDEF)
    if cautious and present & DRAWN:
        value.loose, value.undef = either(value.loose, w.all_where(_any_byte(cells & DRAWN, count))), True
    if isinstance(type.scalar, ir.PointerType):
        origins = (cells >> ORIGIN_SHIFT).reshape(count or 1, len(cells) // (count or 1), -1)
        differing = np.bitwise_or.reduce(origins ^ origins[:, :1], 1)
        origin = origins[:, 0]
        if some(differing != 0):  # pieces of pointers to one object still lead there, whichever way each came
            mixed = (origin & _OBJECT | U64(WILD)) * (differing & _OBJECT == 0)
            origin = np.where(differing != 0, mixed, origin)
        value.origin = origin if count else origin[0]
        if cautious and present & PRIVATE_POINTER:
            torn = _any_byte(cells & PRIVATE_POINTER, count) & (value.origin == 0)
            value.loose = either(value.loose, w.all_where(torn) if some(torn) else None)
    elif cautious and present & PRIVATE_POINTER:
        value.loose = either(value.loose, w.all_where(_any_byte(cells & PRIVATE_POINTER, count)))
    if cautious and w.width % 8 and some(stray := data[0 if layout.big_endian else -1] >> w.width % 8 != 0):
        value.loose, value.undef = either(value.loose, w.all_where(stray)), True
    return value
