"""Loads, stores and pointer arithmetic on plain values, where they pass the quick checks."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Literal

from irfuzz import ir
from irfuzz.interpret.hot.holding import Held, Unusual, is_scalar
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import TAGS

_CELL = 8  # bytes
_FLAGS = (1 << cells.ORIGIN_SHIFT) - 1 & ~cells.DATA


def is_quick(m: Machine, inst: ir.Load | ir.Store, type: ir.Type) -> bool:
    return inst.is_simple and "captures" not in inst.metadata and is_scalar(type) and m.widths[type].width % 8 == 0


def _byte_order(m: Machine) -> Literal["big", "little"]:
    return "big" if m.layout.big_endian else "little"


def _locator(m: Machine, size: int, alignment: int, write: bool) -> Callable[[Held], int]:
    memory = m.memory
    row_at, guards = memory.row_at, memory.guards

    def locate(pointer: Held) -> int:
        address, origin = pointer
        row = row_at(address, origin, size, alignment, write)
        if row is None:
            raise Unusual
        for guard in guards:
            if not guard.ignores(origin, write):
                raise Unusual
        if write and row < memory.input_rows:
            memory.version += 1
        return row * _CELL

    return locate


def loader(m: Machine, type: ir.Type, alignment: int) -> Callable[[Held], Held]:
    """`bytes` raises `ValueError` for a cell that holds more than data."""
    memory, size, order = m.memory, cells.size_of(m.layout, type), _byte_order(m)
    locate, unpack, number = _locator(m, size, alignment, False), struct.Struct(f"{size}Q").unpack_from, int.from_bytes

    def load_number(pointer: Held) -> Held:
        return number(bytes(unpack(memory.arena, locate(pointer))), order)

    def load_pointer(pointer: Held) -> Held:
        found = unpack(memory.arena, locate(pointer))
        rest = found[0] & ~cells.DATA
        address = number(bytes([cell ^ rest for cell in found]), order)
        if rest & _FLAGS or (address and not rest):
            raise Unusual
        return address, rest >> cells.ORIGIN_SHIFT

    return load_pointer if isinstance(type, ir.PointerType) else load_number


def storer(m: Machine, type: ir.Type, alignment: int) -> Callable[[Held, Held], None]:
    memory, size, order = m.memory, cells.size_of(m.layout, type), _byte_order(m)
    locate, pack, spell = _locator(m, size, alignment, True), struct.Struct(f"{size}Q").pack_into, int.to_bytes

    def store_number(value: Held, pointer: Held) -> None:
        pack(memory.arena, locate(pointer), *spell(value, size, order))

    def store_pointer(value: Held, pointer: Held) -> None:
        address, origin = value
        if origin >= TAGS[0]:  # a return must find it, to take its tag away
            raise Unusual
        rest = origin << cells.ORIGIN_SHIFT
        pack(memory.arena, locate(pointer), *[byte | rest for byte in spell(address, size, order)])

    return store_pointer if isinstance(type, ir.PointerType) else store_number
