"""Sizes, alignments and field offsets, by a module's `target datalayout`.

`fn.module.layout` is the one to ask. Its `store_size(type)` is the bytes that a store writes, `alloc_size(type)` the
step between array elements, `alignment(type)` the ABI alignment, and `field_offsets(struct)` where each field starts.
"""

from __future__ import annotations

import re
from functools import lru_cache

from irfuzz.ir.types import ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType, vector_type

_DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64"
_CACHED_TYPES = 4096
_POINTER_ENTRY = re.compile(r"p[ue]*(\d*)(?:\((\w+)\))?")


def align_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


class DataLayout:
    """Sizes and alignments are in bytes, widths in bits.

    `address_spaces` numbers those that have names: "A" for allocas, "G" for globals, "P" for code, and its own.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.big_endian = False
        self.address_spaces = dict.fromkeys("AGP", 0)
        self._alignments: dict[tuple[str, int], int] = {}
        self._preferred: dict[tuple[str, int], int] = {}
        self._pointers: dict[int, tuple[int, int, int]] = {}
        for specification in f"{_DEFAULTS}-{text}".split("-"):
            try:
                self._read(specification)
            except (ValueError, IndexError):
                raise ValueError(f"malformed data layout entry '{specification}'") from None
        self.has_pointers_of_two_widths = len({index_width for *_, index_width in self._pointers.values()}) > 1
        self.alignment = lru_cache(_CACHED_TYPES)(self._alignment)
        self.store_size = lru_cache(_CACHED_TYPES)(self._store_size)
        self.alloc_size = lru_cache(_CACHED_TYPES)(self._alloc_size)
        self.field_offsets = lru_cache(_CACHED_TYPES)(self._field_offsets)

    def _read(self, specification: str) -> None:
        head, *fields = specification.split(":")
        if head in ("e", "E"):
            self.big_endian = head == "E"
        elif head.startswith(("A", "G", "P")):
            self.address_spaces[head[0]] = int(head[1:])
        elif head.startswith("p"):
            if not (entry := _POINTER_ENTRY.fullmatch(head)):
                raise ValueError(head)
            space, (width, alignment, *rest) = int(entry[1] or 0), map(int, fields)
            self._pointers[space] = width, alignment // 8, rest[1] if len(rest) > 1 else width
            if entry[2]:
                self.address_spaces[entry[2]] = space
        elif head.startswith(("i", "f", "v", "a")) and fields:
            self._alignments[head[0], int(head[1:] or 0)] = max(int(fields[0]) // 8, 1)
            self._preferred[head[0], int(head[1:] or 0)] = int(fields[-1]) // 8

    def _pointer(self, type: PointerType) -> tuple[int, int, int]:
        return self._pointers.get(type.address_space) or self._pointers[0]

    def index_width(self, type: PointerType) -> int:
        return self._pointer(type)[2]

    def width(self, type: Type) -> int:
        """The bits of an integer, float, pointer or vector."""
        if isinstance(type, IntType | FloatType):
            return type.width
        if isinstance(type, PointerType):
            return self._pointer(type)[0]
        if isinstance(type, VectorType) and not type.scalable:
            return type.count * self.width(type.element)
        raise TypeError(f"{type} has no fixed size")

    def _alignment(self, type: Type) -> int:
        if isinstance(type, PointerType):
            return self._pointer(type)[1]
        if isinstance(type, ArrayType):
            return self.alignment(type.element)
        if isinstance(type, StructType):
            return 1 if type.packed else max([self._alignments["a", 0], *map(self.alignment, type.fields)])
        if isinstance(type, IntType):
            return self._alignments[self._entry(type)]
        if isinstance(type, VectorType) and type.scalable:
            return self.alignment(vector_type(type.element, type.count))
        return self._alignments.get(self._entry(type), 1 << (self.store_size(type) - 1).bit_length())

    def _entry(self, type: Type) -> tuple[str, int]:
        """The key of the layout entry that speaks of a type."""
        if isinstance(type, IntType):
            listed = sorted(width for kind, width in self._alignments if kind == "i")
            return "i", next((width for width in listed if width >= type.width), listed[-1])
        if isinstance(type, StructType):
            return "a", 0
        return "f" if isinstance(type, FloatType) else "v", self.width(type)

    def preferred_alignment(self, type: Type) -> int:
        """What LLVM gives an alloca that is written without one."""
        if isinstance(type, ArrayType):
            return self.preferred_alignment(type.element)
        if isinstance(type, PointerType) or (isinstance(type, VectorType) and type.scalable):
            return self.alignment(type)
        return max(self.alignment(type), self._preferred.get(self._entry(type), 1))

    def _store_size(self, type: Type) -> int:
        if isinstance(type, ArrayType):
            return type.count * self.alloc_size(type.element)
        if isinstance(type, StructType) and not type.opaque:
            end = self.field_offsets(type)[-1] + self.alloc_size(type.fields[-1]) if type.fields else 0
            return align_up(end, 1 if type.packed else max(map(self.alignment, type.fields), default=1))
        return (self.width(type) + 7) // 8

    def _alloc_size(self, type: Type) -> int:
        return align_up(self.store_size(type), self.alignment(type))

    def _field_offsets(self, type: StructType) -> tuple[int, ...]:
        offsets, end = [], 0
        for field in type.fields:
            offsets.append(end if type.packed else align_up(end, self.alignment(field)))
            end = offsets[-1] + self.alloc_size(field)
        return tuple(offsets)

    def member_offset(self, aggregate: Type, index: int) -> int:
        if isinstance(aggregate, StructType):
            return self.field_offsets(aggregate)[index]
        if isinstance(aggregate, ArrayType):
            return index * self.alloc_size(aggregate.element)
        raise TypeError(f"{aggregate} is neither a struct nor an array")


@lru_cache(64)
def data_layout(text: str) -> DataLayout:
    return DataLayout(text)
