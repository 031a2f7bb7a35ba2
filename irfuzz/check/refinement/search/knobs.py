"""What can be set in one input: an argument, bytes of an object, or the result of an outside function."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Inputs
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.coincidences import located_symbols
from irfuzz.interpret.values import cells, ieee
from irfuzz.interpret.values.lanes import U64, leaves

ROOMY = 1 << 12  # what a new block gets when more is wanted


class Argument(NamedTuple):
    position: int
    leaf: int
    element: int


class Bytes(NamedTuple):
    object: int
    offset: int


class Reply(NamedTuple):
    key: str
    turn: int


class Knob(NamedTuple):
    """`value` is what a run found there, as a scalar of that `type`."""

    where: Argument | Bytes | Reply
    type: ir.Type
    width: int
    value: int

    def turn(self, inputs: Inputs, lane: int, value: int) -> None:
        """A pointer gets the provenance of the object at its address."""
        where, value = self.where, value % (1 << self.width)
        if isinstance(where, Reply):
            if where.key not in inputs.replies:
                inputs.replies[where.key] = replies.blank_table(inputs.count)
            inputs.replies[where.key][where.turn, lane] = value
            return
        origin = _origin(inputs, value) if isinstance(self.type, ir.PointerType) else 0
        if isinstance(where, Argument):
            leaf = [*leaves(inputs.function.args[where.position].type, inputs.args[where.position])][where.leaf][1]
            at = (where.element, lane) if leaf.bits.ndim == 2 else (lane,)
            for part, new in (leaf.bits, value), (leaf.poison, False), (leaf.origin, origin):
                if part is not None:
                    part[at] = new
            return
        size = (self.width + 7) // 8
        held = inputs.objects[where.object].cells[where.offset : where.offset + size, lane]
        is_whole = isinstance(self.type, ir.PointerType) and not where.offset % size
        if len(held) == size and (is_whole or not (origin or (held >> cells.ORIGIN_SHIFT).any())):  # tear no pointer
            data = value.to_bytes(size, "big" if inputs.function.module.layout.big_endian else "little")
            held[:] = np.frombuffer(data, np.uint8) | U64(origin << cells.ORIGIN_SHIFT)

    def plain(self, inputs: Inputs, random: Random) -> int:
        """A value that programs tend to accept: a small number, or a pointer with room on both sides."""
        if isinstance(self.type, ir.PointerType):
            if isinstance(self.where, Reply):
                return ROOMY
            homes = [each.address for each in inputs.objects if not each.name.startswith("@")] or [0]
            return random.choice(homes) + random.choice((0, 0, 0, 16, 64))
        if self.type in ieee.ARITHMETIC_TYPES:
            return int(
                ieee.format_of(self.type).encode(np.array(random.choice((0, 0.5, 1, 2, -1, -3.5, 300, 1e4)))).item()
            )
        return random.choice((0, 1, 1, 2, 3, 4, random.randrange(10), random.randrange(40)))

    def any(self, inputs: Inputs, random: Random, numbers: list[int]) -> int:
        """`numbers` are those that the functions mention."""
        style = random.random()
        if style < 0.4:
            return self.plain(inputs, random)
        if isinstance(self.type, ir.PointerType):
            return 0 if style < 0.6 else self.value + random.choice((1, 4, 8, 16, 32, -8)) * bool(self.value)
        if style < 0.8 and self.type in ieee.ARITHMETIC_TYPES:
            f = ieee.format_of(self.type)
            infinity, nan, sign = (int(each.item()) for each in (f.infinity, f.nan, f.sign))
            return random.choice((0, infinity, infinity - 1, nan, 1)) | sign * random.randrange(2)
        if style < 0.65:
            return random.choice(numbers) + random.choice((0, 0, 0, 1, -1))
        if style < 0.8:
            return self.value + random.choice((1, -1, 2, -2, 4, 8, 16))
        edge = 1 << random.randrange(self.width)
        return random.choice((-1, edge, edge - 1, self.value ^ edge, random.getrandbits(self.width)))

    def toward(self, step: int, flips: int, random: Random) -> int:
        """Moved by about what two operands lack: their difference, or the bits in which they differ."""
        value, shift, style = self.value, random.randrange(self.width), random.random()
        if isinstance(self.type, ir.PointerType):
            if isinstance(self.where, Reply):
                return 0 if value else ROOMY
            return value + random.choice((step, -step)) + random.choice((0, 0, 0, 0, 1, -1, 4, 8, -8, 16, 48))
        if style < 0.45:
            return value + random.choice((step, step, -step)) + random.choice((0, 0, 0, 1, -1))
        if style < 0.65:
            scaled = step << shift, step >> shift, step >> (shift & ~7), step // random.randrange(2, 17)
            return value + random.choice((1, 1, -1)) * random.choice(scaled)
        lowest = (flips & -flips) * (random.randrange(256) | 1)
        return value ^ random.choice((1 << shift, flips, flips << shift, flips >> (shift & ~7), lowest, lowest))


def _origin(inputs: Inputs, address: int) -> int:
    for each in inputs.objects:
        if 0 <= address - each.address <= each.capacity:
            return each.number
    return dict(located_symbols(inputs.survey, inputs.function.module.layout).values()).get(address, 0)
