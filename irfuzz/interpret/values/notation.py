"""One lane's value as text, and back: `-3`, `1.5`, `poison`, `<1, undef>`, `{1, true}`, `null`, `&obj0+8`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import (
    U64,
    WORD,
    Datum,
    Lanes,
    Width,
    Widths,
    is_aggregate,
    leaves,
    member_types,
    stack,
)

Located = tuple[str, int]  # an object's name and address


class Element(NamedTuple):
    """One scalar of one lane. A pointer has the `place` that it points to, since addresses differ between runs."""

    bits: int
    loose: int
    is_poison: bool
    place: str


def _at(part: np.ndarray | None, element: int, lane: int) -> int:
    if part is None:
        return 0
    row = part[min(element, len(part) - 1)] if part.ndim == 2 else part
    return int(row[min(lane, len(row) - 1)] if row.ndim else row)


def show_pointer(address: int, target: Located | None) -> str:
    if target is None:
        return f"{address:#x}" if address else "null"
    offset = (address - target[1] + (1 << 63)) % (1 << 64) - (1 << 63)
    return f"&{target[0]}{offset:+}" if offset else f"&{target[0]}"


def _show_number(type: ir.Type, bits: int) -> str:
    if isinstance(type, ir.IntType):
        return str(bool(bits)).lower() if type.width == 1 else str((bits ^ type.sign_bit) - type.sign_bit)
    if type not in ieee.NUMPY_TYPES:
        return f"{bits:#x}"
    f = ieee.format_of(type)
    return f"nan({bits:#x})" if f.is_nan(U64(bits)) else str(f.decode(U64(bits))[()])


def _element(value: Lanes, index: int, lane: int, locate: Callable[[int], Located | None]) -> Element:
    bits = _at(value.bits, index, lane)
    place = "" if value.origin is None else show_pointer(bits, locate(_at(value.origin, index, lane) & NUMBER))
    return Element(bits, _at(value.loose, index, lane), bool(_at(value.poison, index, lane)), place)


def elements(type: ir.Type, value: Datum, lane: int, locate: Callable[[int], Located | None]) -> Iterator[Element]:
    """What `show` writes, as data."""
    for leaf_type, leaf in () if value is None else leaves(type, value):
        count = leaf_type.count if isinstance(leaf_type, ir.VectorType) else 1
        yield from (_element(leaf, index, lane, locate) for index in range(count))


def show(type: ir.Type, value: Datum, lane: int, locate: Callable[[int], Located | None]) -> str:
    """`locate` finds an object by its number."""
    if value is None:
        return "void"
    if isinstance(value, tuple):
        return (
            "{" + ", ".join(show(*member, lane, locate) for member in zip(member_types(type), value, strict=True)) + "}"
        )

    def one(index: int) -> str:
        bits, loose, is_poison, place = _element(value, index, lane, locate)
        if is_poison:
            return "poison"
        text = place or _show_number(type.scalar, bits)
        if loose and loose.bit_count() == getattr(type.scalar, "width", loose.bit_length()):
            return "undef" if value.undef else "any value"
        return f"{text} (bits {loose:#x} {'undef' if value.undef else 'unspecified'})" if loose else text

    return "<" + ", ".join(map(one, range(type.count))) + ">" if isinstance(type, ir.VectorType) else one(0)


def read_pointer(word: str, objects: Mapping[str, tuple[int, int]]) -> tuple[int, int]:
    """The address and origin; `objects` gives both by name."""
    match = re.fullmatch(r"&(.+?)([-+]\d+)?", word)
    if match is None:
        return 0 if word == "null" else int(word, 0), 0
    address, number = objects.get(word[1:]) or objects.get(match[1]) or (0, 0)
    return address + (0 if word[1:] in objects else int(match[2] or 0)), number


def _read_scalar(type: ir.Type, w: Width, word: str, objects: Mapping[str, tuple[int, int]]) -> Lanes:
    origin = 0
    if word in ("poison", "undef", "zeroinitializer", "false"):
        bits = 0
    elif isinstance(type, ir.PointerType):
        bits, origin = read_pointer(word, objects)
    elif type in ieee.NUMPY_TYPES and not word.startswith(("0x", "nan(")):
        with np.errstate(over="ignore"):
            bits = int(ieee.format_of(type).encode(np.array(float(word))))
    else:
        bits = 1 if word == "true" else int(word.removeprefix("nan(").removesuffix(")"), 16 if "0x" in word else 10)
    value = Lanes(w.constant(bits % (1 << w.width)), np.array(True) if word == "poison" else None)
    if word == "undef":
        value.loose, value.undef = w.mask, True
    value.origin = WORD.constant(origin) if isinstance(type, ir.PointerType) else None
    return value


def read(type: ir.Type, text: str, widths: Widths, objects: Mapping[str, tuple[int, int]]) -> Datum:
    """Raises ValueError. Numbers wrap to the type's width, and too few elements repeat, so that a value read for one
    type still gives one for a reduced form of it."""
    words = [word.split()[-1] for word in re.split(r"[<>{}\[\],]", text) if word.strip()] or ["zeroinitializer"]
    position = 0

    def make(type: ir.Type) -> Datum:
        nonlocal position
        if is_aggregate(type):
            return tuple(map(make, member_types(type)))
        if isinstance(type, ir.VectorType):
            return stack([make(type.element) for _ in range(type.count)])
        position += 1
        return _read_scalar(type, widths[type], words[(position - 1) % len(words)], objects)

    return make(type)
