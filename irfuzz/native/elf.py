"""The little that is read of a 64-bit ELF file. pyelftools would take longer over a symbol table than `llc` does."""

from __future__ import annotations

import struct

import numpy as np

_SECTION = np.dtype({"names": ["type", "offset", "size", "link"], "formats": ["<u4", "<u8", "<u8", "<u4"],
                     "offsets": [4, 24, 32, 40], "itemsize": 64})  # fmt: skip
_SYMBOL = np.dtype({"names": ["name", "section"], "formats": ["<u4", "<u2"], "offsets": [0, 6], "itemsize": 24})
_SYMTAB, _DYNSYM = 2, 11
_FLAGS = slice(48, 52)


def undefined_symbols(code: bytes) -> set[str]:
    """Of an object file."""
    return _symbols(code, _SYMTAB, defined=False)


def exported_symbols(library: bytes) -> set[str]:
    return _symbols(library, _DYNSYM, defined=True)


def with_flags_of(code: bytes, other: bytes) -> bytes:
    """A linker refuses to join RISC-V objects whose headers name different ABIs."""
    return code[: _FLAGS.start] + other[_FLAGS] + code[_FLAGS.stop :]


def _symbols(file: bytes, table_type: int, defined: bool) -> set[str]:
    (start,), (count,) = struct.unpack_from("<Q", file, 40), struct.unpack_from("<H", file, 60)
    sections, found = np.frombuffer(file, _SECTION, count, start), set()
    for table in sections[sections["type"] == table_type]:
        symbols = np.frombuffer(file, _SYMBOL, int(table["size"]) // _SYMBOL.itemsize, int(table["offset"]))
        for place in symbols["name"][(symbols["section"] != 0) == defined].tolist():
            place += int(sections[table["link"]]["offset"])
            found.add(file[place : file.index(0, place)].decode(errors="replace"))
    return found - {""}
