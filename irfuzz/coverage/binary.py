"""A program or library, with its machine blocks numbered in the order of their addresses."""

from __future__ import annotations

import ctypes
import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from elftools.elf.elffile import ELFFile
from numpy.typing import NDArray
from platformdirs import user_cache_path

from irfuzz.coverage.machine_code import Addresses, block_starts, constants_in, function_bounds

Numbers = NDArray[np.intp]

_CACHE_FORMAT = 1
_SYMBOL = np.dtype([("name", "<u4"), ("info", "u1"), ("_", "V3"), ("address", "<u8"), ("size", "<u8")])
_IS_FUNCTION = 2


class _Tables(NamedTuple):
    blocks: Addresses
    first_bytes: NDArray[np.uint8]
    bounds: Addresses


@dataclass(frozen=True, eq=False)
class Binary:
    """`blocks` holds each block's address, and `bounds` each function's start and end, as the file gives them."""

    path: str
    build_id: str
    blocks: Addresses
    first_bytes: NDArray[np.uint8]
    bounds: Addresses
    text_address: int
    text_offset: int

    @contextmanager
    def elf(self) -> Iterator[ELFFile]:
        with ELFFile.load_from_path(self.path) as elf:
            yield elf

    def functions_of(self, blocks: Numbers) -> Numbers:
        return np.searchsorted(self.bounds[:, 0], self.blocks[blocks], "right") - 1

    def blocks_of(self, function: int) -> range:
        return range(*np.searchsorted(self.blocks, self.bounds[function]))

    def name(self, function: int) -> str:
        """As C++ spells it, or "" if no symbol gives one."""
        symbol = self._symbols.get(int(self.bounds[function, 0]))
        return _demangled(symbol) if symbol else ""

    def functions_named(self, name: str) -> list[int]:
        """By its symbol, or by its C++ name with any of its scopes and its parameters left out."""
        plain = name.partition("(")[0].rpartition("::")[2].partition("<")[0].encode()
        starts = [
            address
            for address, symbol in self._symbols.items()
            if plain in symbol and (symbol == name.encode() or _is_called(_demangled(symbol), name))
        ]
        return [int(each) for each in np.flatnonzero(np.isin(self.bounds[:, 0], starts))]

    def constants(self, functions: Iterable[int]) -> set[int]:
        found: set[int] = set()
        with open(self.path, "rb") as file:
            for start, end in self.bounds[list(functions)].tolist():
                file.seek(start - self.text_address + self.text_offset)
                found.update(constants_in(file.read(end - start)))
        return found

    @cached_property
    def _symbols(self) -> dict[int, bytes]:
        """pyelftools would take seconds over a table of LLVM's size."""
        with self.elf() as elf:
            table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
            if table is None:
                return {}
            symbols, names = np.frombuffer(table.data(), _SYMBOL), elf.get_section(table["sh_link"]).data()
        functions = symbols[symbols["info"] & 0xF == _IS_FUNCTION]
        return {address: names[at : names.index(0, at)] for at, address in functions[["name", "address"]].tolist()}


def load_binary(path: str) -> Binary:
    status = os.stat(path)
    return _load(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=512)
def _load(path: str, *_stamp: int) -> Binary:
    with ELFFile.load_from_path(path) as elf:
        text = elf.get_section_by_name(".text")
        note = elf.get_section_by_name(".note.gnu.build-id")
        if note is not None:
            build_id = note.data()[16:].hex()
        else:
            with open(path, "rb") as file:
                build_id = hashlib.file_digest(file, "sha1").hexdigest()
        place = (text["sh_addr"], text["sh_offset"]) if text else (0, 0)
        return Binary(path, build_id, *_cached_tables(elf, build_id), *place)


def _cached_tables(elf: ELFFile, build_id: str) -> _Tables:
    path = user_cache_path("irfuzz") / f"blocks-{_CACHE_FORMAT}" / f"{build_id}.npz"
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as stored:
        return _Tables(*(stored[name] for name in _Tables._fields))
    tables = _tables(elf)
    with suppress(OSError):  # it is only a cache
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:
            np.savez(file, **tables._asdict())
        os.replace(file.name, path)
    return tables


def _tables(elf: ELFFile) -> _Tables:
    bounds, text = function_bounds(elf), elf.get_section_by_name(".text")
    code, address = (text.data(), text["sh_addr"]) if text else (b"", 0)
    blocks = block_starts(code, address, bounds)
    return _Tables(blocks, np.frombuffer(code, np.uint8)[blocks - address], bounds)


def _is_called(spelled: str, name: str) -> bool:
    before, found, after = spelled.replace("(anonymous namespace)::", "").partition(name)
    is_whole = (not before or before.endswith(("::", " "))) and (not after or after[0] in "(<[ ")
    return bool(found) and is_whole and "(" not in before and before.count("<") == before.count(">")


@cache
def _cxx() -> ctypes.CDLL:
    """Every LLVM that can be traced has loaded it, or could."""
    library = ctypes.CDLL("libstdc++.so.6")
    library.__cxa_demangle.restype = ctypes.c_void_p
    return library


def _demangled(symbol: bytes) -> str:
    if symbol.startswith(b"_Z") and (spelled := _cxx().__cxa_demangle(symbol, None, None, None)):
        symbol = ctypes.string_at(spelled)
        _cxx().free(ctypes.c_void_p(spelled))
    return symbol.decode(errors="replace")
