"""How pointers carry provenance, and where objects lie in the address space.

A pointer's origin holds its object's number, four flags, and a tag for each parameter restriction it came through.
Object 0 is no object. An object is *shared* if source and target know it by one number and address; others are
*private*, and their addresses are unspecified.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from irfuzz.interpret.values.lanes import U64, Array, Unsupported

NUMBER = (1 << 22) - 1
NO_READS, NO_WRITES = 1 << 22, 1 << 23  # a copy that was captured without the right to these
PRIVATE = 1 << 24
WILD = 1 << 25  # made from an integer, so it may be based on any pointer to its object
TAGS = tuple(1 << bit for bit in range(26, 40))
MAX_ALIGNMENT = 1 << 12


class AddressMap(NamedTuple):
    """Object n lies at `start + n * stride`. Both are odd multiples, so that no round number is an address."""

    start: int
    stride: int
    max_objects: int

    @property
    def room(self) -> int:
        """The size of the largest object."""
        return self.stride // 2

    def address(self, number: int, alignment: int) -> int:
        """An address with exactly that alignment, so that a claim of more is caught. 0 asks for the slot's own."""
        slot = self.start + number * self.stride
        if alignment < self.stride & -self.stride:
            return slot + alignment
        if alignment > self.stride // 4:
            raise Unsupported(f"an alignment of {alignment} with pointers this narrow")
        return -(-slot // alignment) * alignment

    def nearest(self, addresses: Array) -> Array:
        return (addresses - np.array(self.start - self.stride // 4, U64)) // np.array(self.stride, U64)


def address_map(pointer_width: int) -> AddressMap:
    if pointer_width >= 52:
        return AddressMap(0x2A5B_3000_0000, 0x1003_7000, NUMBER)
    if pointer_width >= 32:
        return AddressMap(0x4234_7000, 0x13_7000, 800)
    if pointer_width >= 16:
        return AddressMap(0x4180, 0x280, 24)
    raise Unsupported(f"{pointer_width}-bit pointers")
