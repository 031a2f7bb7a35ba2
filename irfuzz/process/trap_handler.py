"""A handler of SIGTRAP by which a program mends its own breakpoints, far more cheaply than a tracer can.

It is x86-64 code for Linux, to be written into the program. For each breakpoint it writes two 64-bit words to a file:
the address, and the offset of standard error.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import NamedTuple

_DATA = 0x80  # where the file's descriptor stands, and then the regions
CODE = (
    # Wind the program back to the breakpoint. rdx points to its `ucontext_t`.
    ("48ff8aa8000000", "dec qword ptr [rdx+0A8h]"),
    ("488bb2a8000000", "mov rsi,[rdx+0A8h]"),
    # Find the region, and in its copy the byte that belongs there.
    ("488d0d5b000000", "lea rcx,[70h]"),
    ("4883c118", "add rcx,18h"),
    ("4889f0", "mov rax,rsi"),
    ("482b01", "sub rax,[rcx]"),
    ("483b4108", "cmp rax,[rcx+8]"),
    ("73f0", "jae 15h"),
    ("48034110", "add rax,[rcx+10h]"),
    ("8a00", "mov al,[rax]"),
    # A trap of the program's own ends it.
    ("3ccc", "cmp al,0CCh"),
    ("7502", "jne 31h"),
    ("0f0b", "ud2"),
    ("8806", "mov [rsi],al"),
    ("4889f3", "mov rbx,rsi"),
    # lseek(2, 0, SEEK_CUR)
    ("bf02000000", "mov edi,2"),
    ("31f6", "xor esi,esi"),
    ("ba01000000", "mov edx,1"),
    ("b808000000", "mov eax,8"),
    ("0f05", "syscall"),
    # write(file, both words, 16)
    ("50", "push rax"),
    ("53", "push rbx"),
    ("8b3d2f000000", "mov edi,[80h]"),
    ("4889e6", "mov rsi,rsp"),
    ("ba10000000", "mov edx,10h"),
    ("b801000000", "mov eax,1"),
    ("0f05", "syscall"),
    # rt_sigreturn, which wants the return address gone too
    ("4883c418", "add rsp,18h"),
    ("b80f000000", "mov eax,0Fh"),
    ("0f05", "syscall"),
)


class Region(NamedTuple):
    """Code that has breakpoints, and the address of a copy that has none."""

    start: int
    length: int
    original: int


_ALL_ELSE = Region(0, 2**64 - 1, 2**63)  # no address that far is valid, so reading there ends the program


def trap_handler(file: int, regions: Iterable[Region]) -> bytes:
    code = bytes.fromhex("".join(encoded for encoded, _ in CODE)).ljust(_DATA, b"\0")
    return code + struct.pack("<Q", file) + b"".join(struct.pack("<3Q", *each) for each in (*regions, _ALL_ELSE))
