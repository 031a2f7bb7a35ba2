"""One-shot breakpoints on every machine block of a running LLVM."""

from __future__ import annotations

import mmap
import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from irfuzz.coverage.binary import Binary, Numbers, load_binary
from irfuzz.llvm.tools import Program
from irfuzz.process.snapshot import BREAKPOINT, Overlay, Snapshot, Tracee, Untraceable
from irfuzz.process.watch import Limits

_NONE = np.zeros(0, np.intp)
_PIECE = 1 << 16  # bytes of code that are changed in one write
_MAPPED_CODE = re.compile(rb"^(\w+)-\w+ r-xp (\w+) \S+ \d+ +(/.*)$", re.MULTILINE)


class Trace(NamedTuple):
    """The armed `blocks` that ran, in the order of their first runs, and how much of the `log` stood before each.

    `status` is the program's exit status, or minus a signal.
    """

    blocks: Numbers
    logged: Numbers
    log: bytes
    output: bytes
    status: int

    @property
    def is_complete(self) -> bool:
        return self.status >= 0


@dataclass(frozen=True, slots=True)
class Part:
    """A binary in a probe, which numbers its blocks from `first`. `bias` is what loading added to their addresses."""

    binary: Binary
    first: int
    bias: int
    is_plugin: bool

    @property
    def span(self) -> range:
        return range(self.first, self.first + len(self.binary.blocks))

    def own(self, blocks: Numbers) -> Numbers:
        """Those of a probe's blocks that are here, as the binary numbers them."""
        return blocks[(blocks >= self.first) & (blocks < self.span.stop)] - self.first


class Probe:
    """Tells which blocks of a program an input reaches. All start armed; one that is disarmed costs nothing.

    It watches the plugins, and LLVM's libraries or else the program itself. `started` holds the plugins' blocks that
    ran before the input was read. Raises `Untraceable`, then or later.
    """

    def __init__(self, program: Program) -> None:
        self.parts: list[Part] = []
        self.armed = np.zeros(0, bool)
        self._plugins = set(program.plugins)
        self._hit: set[int] = set()
        self._snapshot = Snapshot(program.command, program.sees_folder, self._watch_plugins, self._byte_at)
        self.started = np.array([*self._hit], np.intp)
        try:
            self._watch_llvm(self._snapshot.frozen)
            self._snapshot.lay_over([_overlay(part) for part in self.parts if part.span])
            self.armed[:] = True
            self.disarm(self.started)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._snapshot.close()

    def run(self, text: str, limits: Limits, repeating: Numbers = _NONE) -> Trace:
        """It leaves the same blocks armed. The `repeating` ones may fire again whenever the log has grown."""
        again = {
            part.bias + address for part in self.parts for address in part.binary.blocks[part.own(repeating)].tolist()
        }
        ran = self._snapshot.run(text.encode(), limits, again)
        addresses, logged = np.frombuffer(ran.traps, np.intp).reshape(-1, 2).T
        blocks = np.zeros(len(addresses), np.intp)
        for part in self.parts:
            if len(starts := part.binary.blocks):
                places = addresses - part.bias
                is_own = (places >= starts[0]) & (places <= starts[-1])
                blocks[is_own] = part.first + starts.searchsorted(places[is_own].astype(starts.dtype))
        return Trace(blocks, logged, ran.log, ran.output, ran.status)

    def arm(self, blocks: Numbers) -> None:
        self._set(self._snapshot.frozen, blocks, True)

    def disarm(self, blocks: Numbers) -> None:
        self._set(self._snapshot.frozen, blocks, False)

    def _watch_plugins(self, tracee: Tracee) -> None:
        if self._plugins:
            for path, (start, offset) in _mapped_code(tracee).items():
                if path in self._plugins:
                    self._plugins.remove(path)
                    part = self._watch(path, start, offset, is_plugin=True)
                    self._set(tracee, np.array(part.span, np.intp), True)  # its start-up is traced too

    def _watch_llvm(self, tracee: Tracee) -> None:
        mapped = _mapped_code(tracee)
        watched = {part.binary.path for part in self.parts}
        libraries = [path for path in sorted(mapped.keys() - watched) if Path(path).name.lower().startswith("libllvm")]
        for path in libraries or [os.readlink(f"/proc/{tracee.pid}/exe")]:
            self._watch(path, *mapped[path], is_plugin=False)
        if not len(self.armed):
            raise Untraceable("the program has no unwind tables, by which to find its functions")

    def _watch(self, path: str, start: int, offset: int, *, is_plugin: bool) -> Part:
        try:
            binary = load_binary(path)
        except OSError as error:
            raise Untraceable(f"cannot read {path}: {error.strerror}") from None
        part = Part(binary, len(self.armed), start - offset + binary.text_offset - binary.text_address, is_plugin)
        self.parts.append(part)
        self.armed = np.concatenate((self.armed, np.zeros(len(binary.blocks), bool)))
        return part

    def _set(self, tracee: Tracee, blocks: Numbers, armed: bool) -> None:
        blocks = np.sort(blocks[self.armed[blocks] != armed])
        self.armed[blocks] = armed
        with tracee.memory() as memory:
            for part in self.parts:
                own = part.own(blocks)
                addresses = part.binary.blocks[own]
                cuts = np.flatnonzero(np.diff(addresses // _PIECE)) + 1
                for piece in filter(len, np.split(own, cuts)):
                    at = part.binary.blocks[piece]
                    start = int(at[0]) + part.bias
                    code = np.frombuffer(bytearray(os.pread(memory, int(at[-1] - at[0]) + 1, start)), np.uint8)
                    code[at - at[0]] = BREAKPOINT if armed else part.binary.first_bytes[piece]
                    os.pwrite(memory, code.data, start)

    def _byte_at(self, address: int) -> bytes | None:
        """None for a trap of the program's own."""
        for part in self.parts:
            blocks = part.binary.blocks
            if 0 <= (place := address - part.bias) < 2**32:
                block = int(blocks.searchsorted(np.uint32(place)))
                if block < len(blocks) and blocks[block] == place and part.binary.first_bytes[block] != BREAKPOINT:
                    self._hit.add(part.first + block)
                    return part.binary.first_bytes[block : block + 1].tobytes()
        return None


def _overlay(part: Part) -> Overlay:
    binary = part.binary
    start, file = _armed_copy(binary)
    return Overlay(start + part.bias, file, binary.path, start - binary.text_address + binary.text_offset)


@cache
def _armed_copy(binary: Binary) -> tuple[int, int]:
    """The address of its first page of code, and a file in memory of those pages, with a breakpoint on each block."""
    start = int(binary.blocks[0]) // mmap.PAGESIZE * mmap.PAGESIZE
    length = (int(binary.blocks[-1]) - start) // mmap.PAGESIZE * mmap.PAGESIZE + mmap.PAGESIZE
    os.ftruncate(file := os.memfd_create("irfuzz"), length)
    with open(binary.path, "rb") as source, mmap.mmap(file, length, mmap.MAP_SHARED | mmap.MAP_POPULATE) as code:
        source.seek(start - binary.text_address + binary.text_offset)
        source.readinto(code)
        np.frombuffer(code, np.uint8)[binary.blocks - start] = BREAKPOINT
    return start, file


def _mapped_code(tracee: Tracee) -> dict[str, tuple[int, int]]:
    """By path, the address of its code and the offset of that in the file."""
    found = _MAPPED_CODE.findall(Path(f"/proc/{tracee.pid}/maps").read_bytes())
    return {os.fsdecode(path): (int(start, 16), int(offset, 16)) for start, offset, path in found}
