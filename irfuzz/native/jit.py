"""Compiling a module to this machine's code, and the loop that runs it on many inputs. Call these isolated."""

from __future__ import annotations

import ctypes
import mmap
import platform
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from irfuzz import ir
from irfuzz.llvm import library

IS_AVAILABLE = sys.platform == "linux" and platform.machine() == "x86_64"
_MAP_FIXED_NOREPLACE = 0x100000

# A row holds all that one input needs and gives; its first word becomes 1 when the run has ended. Each region is an
# address, a place in the row, and a size: it is filled from the row before the run, and saved to the row after it.
DRIVER = """
define void @irfuzz.drive(ptr %entry, ptr %rows, i64 %stride, i64 %count, ptr %regions, ptr %regions.end) {
start:
  br label %lane
lane:
  %index = phi i64 [ 0, %start ], [ %next, %lane ]
  %offset = mul i64 %index, %stride
  %row = getelementptr i8, ptr %rows, i64 %offset
  call void @irfuzz.copy(ptr %row, ptr %regions, ptr %regions.end, i1 false)
  call void %entry(ptr %row)
  call void @irfuzz.copy(ptr %row, ptr %regions, ptr %regions.end, i1 true)
  store i64 1, ptr %row
  %next = add i64 %index, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %lane, label %done
done:
  ret void
}

define internal void @irfuzz.copy(ptr %row, ptr %first, ptr %end, i1 %saving) {
start:
  br label %test
test:
  %region = phi ptr [ %first, %start ], [ %following, %copy ]
  %more = icmp ne ptr %region, %end
  br i1 %more, label %copy, label %done
copy:
  %address = load ptr, ptr %region
  %place.field = getelementptr i64, ptr %region, i64 1
  %place = load i64, ptr %place.field
  %size.field = getelementptr i64, ptr %region, i64 2
  %size = load i64, ptr %size.field
  %image = getelementptr i8, ptr %row, i64 %place
  %to = select i1 %saving, ptr %image, ptr %address
  %from = select i1 %saving, ptr %address, ptr %image
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %size, i1 false)
  %following = getelementptr i64, ptr %region, i64 3
  br label %test
done:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
"""
_Drive = ctypes.CFUNCTYPE(None, *[ctypes.c_uint64] * 6)

Region = tuple[int, int, int]


@cache
def host_layout() -> ir.DataLayout:
    with suppress(RuntimeError):  # the back end calls it for wide division and for half
        library.binding().load_library_permanently("libgcc_s.so.1")
    return ir.data_layout(str(library.target_machine().target_data))


class Code:
    """Compiled by the back end alone, at -O`level`. It lives as long as this object."""

    def __init__(self, text: str, level: int) -> None:
        machine = library.target_machine(level, jit=True)
        self._engine = library.binding().create_mcjit_compiler(library.read(text), machine)
        self._engine.finalize_object()

    def address(self, name: str) -> int:
        return int(self._engine.get_function_address(name))


@cache
def driver() -> Code:
    """Compile it before forking, so that children need not."""
    return Code(DRIVER, 0)


def drive(entry: int, rows: int, stride: int, count: int, regions: Sequence[Region]) -> None:
    table = (ctypes.c_uint64 * (3 * len(regions)))(*[number for region in regions for number in region])
    start = ctypes.addressof(table)
    _Drive(driver().address("irfuzz.drive"))(entry, rows, stride, count, start, start + ctypes.sizeof(table))


_mapped_pages: set[int] = set()


def map_memory(address: int, size: int) -> bool:
    """Make an address range usable. False if the process has something else there."""
    libc = ctypes.CDLL(None)
    libc.mmap.restype = ctypes.c_void_p
    libc.mmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_long)
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED_NOREPLACE
    for page in set(range(address - address % mmap.PAGESIZE, address + size, mmap.PAGESIZE)) - _mapped_pages:
        if libc.mmap(page, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0) != page:
            return False
        _mapped_pages.add(page)
    return True
