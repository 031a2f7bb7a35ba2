"""Which blocks belong to each source line, where a binary has line tables."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from irfuzz.coverage.binary import Binary

Lines = dict[str, dict[int, set[int]]]  # by file and line, the blocks

MOST_TABLE_BYTES = 4 << 20  # pyelftools reads about 300 KB a second


def own_lines(binary: Binary) -> Lines:
    """Of all files but system and LLVM headers. None of a binary with larger tables, such as a whole LLVM."""
    return _lines(binary, lambda _: True, _is_own) if 0 < _table_bytes(binary) <= MOST_TABLE_BYTES else {}


def lines_of(binary: Binary, is_wanted: Callable[[str], bool]) -> Lines:
    """Of some files. In a binary with large tables only those that were compiled are found, and no headers."""
    if not (size := _table_bytes(binary)):
        return {}
    return _lines(binary, is_wanted if size > MOST_TABLE_BYTES else lambda _: True, is_wanted)


def _is_own(file: str) -> bool:
    return not any(folder in file for folder in ("/usr/include/", "/usr/lib/", "/include/llvm/", "/include/c++/"))


def _table_bytes(binary: Binary) -> int:
    with binary.elf() as elf:
        section = elf.get_section_by_name(".debug_line")
        return section.data_size if section else 0


def _lines(binary: Binary, reads_unit: Callable[[str], bool], is_wanted: Callable[[str], bool]) -> Lines:
    lines: Lines = defaultdict(lambda: defaultdict(set))
    if rows := list(_rows(binary, reads_unit, is_wanted)):
        addresses = np.array([address for _, _, address in rows], np.uint64)
        blocks = np.searchsorted(binary.blocks, addresses, "right") - 1
        is_code = (blocks >= 0) & (addresses < binary.bounds[binary.functions_of(blocks), 1])  # not if discarded
        for (file, line, _), block, counts in zip(rows, blocks.tolist(), is_code, strict=True):
            if counts:
                lines[file][line].add(block)
    return lines


def _rows(
    binary: Binary, reads_unit: Callable[[str], bool], is_wanted: Callable[[str], bool]
) -> Iterator[tuple[str, int, int]]:
    with binary.elf() as elf:
        dwarf = elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)
        for unit in dwarf.iter_CUs():
            top = unit.get_top_DIE().attributes
            folder, name = (top[key].value if key in top else b"" for key in ("DW_AT_comp_dir", "DW_AT_name"))
            if (not name or reads_unit(_path(folder, name))) and (program := dwarf.line_program_for_CU(unit)):
                files = {number: file for number, file in _files(program.header, folder) if is_wanted(file)}
                for state in (entry.state for entry in program.get_entries()) if files else ():
                    if state and state.is_stmt and state.line and not state.end_sequence and state.file in files:
                        yield files[state.file], state.line, state.address


def _files(header: Any, folder: bytes) -> Iterator[tuple[int, str]]:
    """Before DWARF 5, files count from 1, and folder 0 is left out."""
    is_old = header["version"] < 5
    folders = [folder] * is_old + list(header["include_directory"])
    for number, entry in enumerate(header["file_entry"], is_old):
        yield number, _path(folder, folders[entry.dir_index], entry.name)


def _path(*parts: bytes) -> str:
    return os.fsdecode(os.path.normpath(os.path.join(*parts)))
