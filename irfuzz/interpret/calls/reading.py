"""How the models of library functions read their arguments: as Python's bytes and ints, one for each lane."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Taint
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import U64, WORD, YES, Array, Lanes, some

_LONGEST = 1 << 16


def known(m: Machine, value: Lanes) -> Array:
    """A number, on every lane. LLVM takes the arguments of library calls for noundef."""
    m.require_known(value, "an argument of a library function")
    return np.broadcast_to(WORD.adopt(value.bits), m.lanes)


def each_lane(m: Machine, compute: Callable[..., int], *columns: Sequence[Any]) -> Array:
    """Words, computed on the running lanes."""
    found = np.zeros(m.lanes, U64)
    for lane in np.flatnonzero(m.mask).tolist():
        found[lane] = compute(*[column[lane] for column in columns]) % (1 << 64)
    return found


def read_block(m: Machine, pointer: Lanes, size: Array, where: Array = YES) -> list[bytes]:
    if not some(where := where & m.mask & (size != 0)):
        return [b""] * m.lanes
    found = m.memory.read(pointer, size, 1, where)
    bad = found > cells.DATA
    if m.reading.as_processor:
        m.undefined(bad, "a library function reads an uninitialised or poison byte", Taint.UNDEF)
    if m.reading.trusts_promises:  # it may branch on any byte
        m.undefined(found & cells.POISON != 0, "a library function reads a poison byte", Taint.POISON)
    m.doubt(bad, "a library function reads an unspecified byte")
    data, rows = found.astype(np.uint8).tobytes("F"), len(found)
    counts = (size * (where & m.mask)).tolist()
    return [data[lane * rows : lane * rows + count] for lane, count in enumerate(counts)]


def read_through(m: Machine, pointer: Lanes, last: Array, most: Array = WORD.mask, where: Array = YES) -> list[bytes]:
    """The bytes up to and with the first that is `last`, but no more than `most`."""
    rows, room, _ = m.memory.extent(pointer)
    room = np.minimum(room, most) * (m.mask & where)
    found = m.memory.peek(rows, span := min(int(room.max()), _LONGEST) + 1)
    ends = (found == last) | (found > cells.DATA) | (np.arange(span, dtype=U64)[:, None] >= room)
    m.doubt(~ends.any(0), f"a string is longer than {_LONGEST:,} bytes")
    return read_block(m, pointer, np.minimum(ends.argmax(0).astype(U64) + 1, most), where)


def read_string(m: Machine, pointer: Lanes, most: Array = WORD.mask, where: Array = YES) -> list[bytes]:
    """Without its terminator."""
    return [text.removesuffix(b"\0") for text in read_through(m, pointer, WORD.zero, most, where)]


def lengths(texts: Sequence[bytes]) -> Array:
    return np.array([len(text) for text in texts], U64)


def write_bytes(m: Machine, pointer: Lanes, texts: Sequence[bytes]) -> None:
    sizes = lengths(texts) * m.mask
    if rows := int(sizes.max()):
        data = np.frombuffer(b"".join([text[:rows].ljust(rows) for text in texts]), np.uint8)
        m.memory.write(pointer, data.reshape(m.lanes, rows).T.astype(U64), 1, sizes != 0, sizes)


def require_apart(m: Machine, a: Lanes, a_size: Array, b: Lanes, b_size: Array) -> None:
    """For parameters that C declares `restrict`."""
    overlap = (a.bits - b.bits < b_size) | (b.bits - a.bits < a_size)
    m.undefined(overlap & (a_size != 0) & (b_size != 0), "the source and destination overlap")
