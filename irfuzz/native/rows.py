"""The row of bytes through which native code gets one input and hands back what it did.

A row is a header of words, the arguments, the result, a record for each outside call, and images of memory. Each scalar
or vector starts at a word, so no rule of layout or ABI stands between it and the interpreter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from irfuzz import ir
from irfuzz.interpret.state.effects import WINDOW

WORD = 8
# The header: 1 once the run has ended; 0 unless it changed a register that it must keep; where the next call's record
# goes; where those go that are too many; and the stack to go back to from a call that does not return.
ENDED, CLOBBERED, NEXT_CALL, SPARE_CALL, STACK = range(5)
HEADER = 5 * WORD
PEEK = WORD + WINDOW  # how many bytes an outside function is to copy from behind a pointer, and room for them
_MOST_WORDS = 1 << 10


class NotNative(Exception):
    """The function cannot be run natively; the message says why."""


class Field(NamedTuple):
    """A scalar or vector at `path` in a value. Each of its `elements` has `width` bits, in a `slot` of bytes."""

    path: tuple[int, ...]
    type: ir.Type
    offset: int
    elements: int
    width: int
    slot: int

    @property
    def size(self) -> int:
        return -(-self.elements * self.slot // WORD) * WORD


@lru_cache(1 << 12)
def fields_of(type: ir.Type, vscale: int = 1) -> tuple[Field, ...]:
    if ir.types.word_count(type) > 2 * _MOST_WORDS:  # which counts empty members too
        raise NotNative(f"a value of more than {_MOST_WORDS} words")
    fields, offset = [], 0
    for path, leaf in _leaves(type, ()):
        if not (isinstance(leaf.scalar, ir.IntType | ir.FloatType) or leaf.scalar is ir.PTR):
            raise NotNative(f"a value of type {leaf}")
        width = leaf.scalar.width if isinstance(leaf.scalar, ir.IntType | ir.FloatType) else 64
        slot, elements = -(-width // 64) * WORD, 1
        if isinstance(leaf, ir.VectorType):
            slot = 1 << ((width - 1) // 8).bit_length() if width < 64 else slot
            elements = leaf.count * (vscale if leaf.scalable else 1)
        fields.append(Field(path, leaf, offset, elements, width, slot))
        if (offset := offset + fields[-1].size) > _MOST_WORDS * WORD:
            raise NotNative(f"a value of more than {_MOST_WORDS} words")
    return tuple(fields)


def _leaves(type: ir.Type, path: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], ir.Type]]:
    if isinstance(type, ir.StructType | ir.ArrayType):
        for index in range(ir.member_count(type)):
            yield from _leaves(ir.member_type(type, index), (*path, index))
    elif type is not ir.VOID:
        yield path, type


def size_of(types: Sequence[ir.Type], vscale: int = 1) -> int:
    return sum(field.size for type in types for field in fields_of(type, vscale))


class Port(NamedTuple):
    """One side of a call, as far as the ABI cares. The attributes are spelled, each with a space before it."""

    result: ir.Type
    params: tuple[ir.Type, ...]
    convention: str
    result_attributes: str
    param_attributes: tuple[str, ...]

    def record_size(self, vscale: int) -> int:
        """Of an outside call: its callee's number, its arguments, its result, and a peek for each pointer."""
        return WORD + size_of((*self.params, self.result), vscale) + PEEK * len(self.pointers)

    @property
    def is_exotic(self) -> bool:
        """Whether it has a type that C lacks, and so no ABI speaks of."""
        return not all(map(_is_like_c, (field for type in (self.result, *self.params) for field in fields_of(type))))

    @property
    def pointers(self) -> list[int]:
        return [index for index, type in enumerate(self.params) if type is ir.PTR]


def _is_like_c(field: Field) -> bool:
    if isinstance(field.type, ir.VectorType):
        return field.width in (8, 16, 32, 64) and field.elements * field.width in (64, 128)
    return field.width <= 64 or field.width == 128 or isinstance(field.type, ir.FloatType)


def callee_number(name: str) -> int:
    return 1 + crc32(name.encode(errors="surrogateescape"))
