"""The memory that a function is given: objects behind its pointer arguments, and the globals that others can write."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.samples import Sampling, pick
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.lanes import U64, WORD, Array, Lanes, width_of

DEFAULT_CAPACITY = 128
_INT = width_of(32)
_ROUND_OFFSETS = np.array([0, 0, 0, 16, 32, 64], U64)
_ODD_OFFSETS = np.array([1, 2, 4, 8, 96, 112, 120, 124, 126, 127, 128], U64)  # little alignment, or little room
POOL = "pool"  # the object that pointers in memory and results of outside functions lead to


class Slot(NamedTuple):
    """Where an input object lies. `fixed` objects have their whole size on every lane."""

    name: str
    number: int
    address: int
    row: int
    capacity: int
    fixed: bool
    constant: bool


@dataclass(slots=True)
class InputObject:
    name: str
    number: int
    address: int
    row: int
    capacity: int
    size: Array
    writable: Array
    cells: Array

    @property
    def data(self) -> Array:
        return self.cells.astype(np.uint8)


def is_awkward(sampling: Sampling) -> Array:
    """Over half of the lanes have only whole, aligned objects, so that functions with many accesses stay defined."""
    return sampling.uniform(3) < 0.45


def _contents(sampling: Sampling, key: int, layout: ir.DataLayout) -> Array:
    style = sampling.uniform(4)
    draw = noise.mix((sampling.uniform(5, key, rows=DEFAULT_CAPACITY // 4) * 2**53).astype(U64), 0)
    words = np.select(
        [style < 0.05, style < 0.25, style < 0.4, style < 0.65],
        [WORD.zero, draw & 7, (draw & 7) * (np.arange(len(draw))[:, None] % 2 == 0), noise.awkward_bits(_INT, draw)],
        draw & _INT.mask,
    )
    found = cells.encode(layout, ir.vector_type(ir.I32, len(words)), Lanes(words), False)
    if not sampling.plain:
        # Single poison bytes make every small memcpy that LLVM turns into a load a miscompile: true, but so common
        # that it would drown the rest. They are left to the later rounds of a thorough check.
        rows = DEFAULT_CAPACITY if sampling.seed else 1
        spoilt = (sampling.uniform(6) < 0.08) & (sampling.uniform(7, key, rows=rows) < 0.3)
        found |= spoilt * U64(cells.POISON)
    return found


def _with_pointers(sampling: Sampling, key: int, layout: ir.DataLayout, found: Array, slots: tuple[Slot, ...]) -> Array:
    """In most lanes, fill the object with pointers. A caller may have left any there."""
    count = DEFAULT_CAPACITY // layout.store_size(ir.PTR)
    aim, offset = sampling.uniform(8, key, rows=count), sampling.uniform(9, key, rows=count)
    pool = next((index for index, slot in enumerate(slots) if slot.name == POOL), 0)  # else only null has an object
    chosen = np.where(aim < 0.7, pool, (offset * 997).astype(np.intp) % len(slots))
    is_odd = is_awkward(sampling) & (sampling.uniform(21) < 0.5) & (offset * 31 % 1 < 0.6) & (not sampling.plain)
    offsets = np.where(is_odd, pick(_ODD_OFFSETS, offset), pick(_ROUND_OFFSETS, offset))
    pointers = _aim(slots, chosen, offsets * (chosen == pool), aim < 0.92)
    encoded = cells.encode(layout, ir.vector_type(ir.PTR, count), pointers, False)
    share = sampling.uniform(10)
    holds = (share < 0.35) | ((share < 0.75) & (sampling.uniform(11, key, rows=count) < 0.6))
    return np.where(np.repeat(holds, DEFAULT_CAPACITY // count, 0), encoded, found)


def _aim(slots: tuple[Slot, ...], chosen: Array, offset: Array, valid: Array) -> Lanes:
    addresses, numbers = (np.array(column, U64) for column in zip(*[(s.address, s.number) for s in slots], strict=True))
    return Lanes((addresses[chosen] + offset) * valid, origin=numbers[chosen] * valid)


def _make_objects(
    sampling: Sampling, layout: ir.DataLayout, slots: tuple[Slot, ...], hold_pointers: bool, may_be_read_only: bool
) -> tuple[Array, list[InputObject]]:
    image = np.zeros((sum(slot.capacity for slot in slots), sampling.lanes), U64)
    awkward, made = is_awkward(sampling), []
    for key, slot in enumerate(slots):
        pattern = _cached_contents(sampling, key % 8, layout)
        if hold_pointers:
            pattern = _with_pointers(sampling, key % 8, layout, pattern, slots)
        own = image[slot.row : slot.row + slot.capacity]
        own[:] = pattern[np.arange(slot.capacity) % DEFAULT_CAPACITY]
        size, writable = np.full(sampling.lanes, slot.capacity, U64), np.full(sampling.lanes, not slot.constant)
        if not slot.fixed:
            shrink, draw, protect = sampling.uniform(12, key, rows=3)
            short = pick(
                np.array([0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 8, 8, 12, 15, 16, 24, 32, 33, 36, 40, 48, 64], U64), draw
            )
            size = np.where(awkward & (shrink < 0.45), short, size)
            writable &= ~(awkward & (protect < 0.15) & may_be_read_only)
        made.append(InputObject(*slot[:5], size, writable, own))
    return image, made


_cached_contents = lru_cache(32)(_contents)
_cached_objects = lru_cache(32)(_make_objects)


def make_objects(
    sampling: Sampling, layout: ir.DataLayout, slots: tuple[Slot, ...], hold_pointers: bool, may_be_read_only: bool
) -> tuple[Array, list[InputObject]]:
    """All the objects' cells as one array, and each object."""
    is_small = sum(slot.capacity for slot in slots) * sampling.lanes <= 1 << 18
    return (_cached_objects if is_small else _make_objects)(sampling, layout, slots, hold_pointers, may_be_read_only)


@lru_cache(64)
def _number_draws(sampling: Sampling) -> list[tuple[ir.IntType, Array, Array]]:
    """For each size of integer, the lanes that get it, and a draw for each of their numbers."""
    share, kind = sampling.uniform(15, rows=2)
    found = []
    for index, type in enumerate((ir.I8, ir.I16, ir.I32, ir.I64)):
        lanes = np.flatnonzero((share < 0.5) & ((kind * 4).astype(int) == index))
        if len(lanes):
            found.append((type, lanes, sampling.uniform(16, rows=DEFAULT_CAPACITY * 8 // type.width)[:, lanes]))
    return found


def with_numbers(
    sampling: Sampling, layout: ir.DataLayout, image: Array, given: list[InputObject], numbers: list[int]
) -> tuple[Array, list[InputObject]]:
    """A copy in which many lanes hold the functions' own constants, at each size of integer."""
    image, table = image.copy(), np.array([number % (1 << 64) for number in numbers], U64)
    for type, lanes, draws in _number_draws(sampling):
        values = Lanes(pick(table, draws) & U64(type.mask))
        pattern = cells.encode(layout, ir.vector_type(type, len(draws)), values, False)
        for each in given:
            own = image[each.row : each.row + min(each.capacity, DEFAULT_CAPACITY)]
            own[:, lanes] = np.where((held := own[:, lanes]) <= cells.DATA, pattern[: len(own)], held)
    return image, [replace(each, cells=image[each.row : each.row + each.capacity]) for each in given]


@lru_cache(512)
def sample_pointer(sampling: Sampling, slots: tuple[Slot, ...], own: int, width: int, alignment: int) -> Lanes:
    """A pointer argument: mostly into its own object, else aliasing, overlapping, at an edge, null, wild or poison."""
    awkward, (aliasing, common) = is_awkward(sampling), sampling.uniform(13, rows=2)
    kind, other, place, stray = sampling.uniform(14, own, rows=4)
    aliases = (aliasing < 0.3) & (other < 0.8)
    chosen = np.where(aliases, (common * len(slots)).astype(np.intp), own)
    tame = pick(np.array([0, 0, 0, 0, 32, 32, 64], U64), np.where(aliases & (stray < 0.6), common * 97 % 1, place))
    nearby = pick(np.array([0, 1, 2, 4, 4, 8, 8, 16], U64), place) * (aliases & (stray > 0.7))
    odd = pick(
        np.array([0] * 10 + [1, 1, 2, 3, 4, 4, 8, 12, 16, 28, 120, 124, 127, 128, 129, -1, -2, -4, -8, -16]), place
    ).view(U64)
    is_global = np.array([slot.name.startswith("@") for slot in slots])[chosen]
    offset = np.where(awkward, odd, (tame + nearby) & ~U64(alignment - 1)) * ~(is_global & (stray < 0.9))
    pointer = _aim(slots, chosen, offset, ~(awkward & (kind < 0.22)))
    top = 1 << width
    wild = pick(np.array([1, 4, 8, 16, top // 2 - 1, top // 2, top - 8, top - 1], U64), place)
    pointer.bits = np.where(awkward & (kind < 0.08), wild, pointer.bits)
    pointer.bits &= U64(top - 1)
    pointer.poison = None if sampling.plain else awkward & (kind > 0.93)
    return pointer
