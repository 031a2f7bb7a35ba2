"""Where an access lies in the arena, and the rules that are told of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from irfuzz.interpret.values.lanes import Array, Lanes, every, zeros_for


@lru_cache(256)
def column(count: int, step: int = 1) -> Array:
    """The offsets of so many rows."""
    return np.arange(0, count * step, step)[:, None]


class Place:
    """Bytes of the arena, or of an array shaped like it. Lanes in `blind` read poison there.

    `index` is a slice of rows, or else the number of each cell, which NumPy follows quicker than a row and a lane.
    """

    __slots__ = ("blind", "index", "selected")

    def __init__(self, index: Any, selected: Array) -> None:
        self.index, self.selected = index, selected
        self.blind: Array = None

    @property
    def rows(self) -> Array:
        if self.index.__class__ is slice:
            return np.arange(self.index.start, self.index.stop)[:, None]
        return self.index[:1] // self.index.shape[1] + column(len(self.index))

    def part(self, start: int, end: int) -> Place:
        offsets = column(len(self.rows))
        return Place(self.index, self.selected & (start <= offsets) & (offsets < end))

    def get(self, arena: Array) -> Array:
        """Whether they are selected or not."""
        return arena[self.index] if self.index.__class__ is slice else arena.reshape(-1)[self.index]

    def put(self, arena: Array, new: Array) -> None:
        self.assign(arena, new if every(self.selected) else np.where(self.selected, new, self.get(arena)))

    def set_bits(self, shadow: Array, bits: Array) -> None:
        self.assign(shadow, self.get(shadow) | self.selected * bits)

    def wipe(self, shadow: Array) -> None:
        if np.count_nonzero(found := self.get(shadow)):
            self.assign(shadow, found * ~self.selected)

    def assign(self, arena: Array, new: Array) -> None:
        """Whether they are selected or not."""
        (arena if self.index.__class__ is slice else arena.reshape(-1))[self.index] = new


class Pointees(NamedTuple):
    """The objects that a pointer leads to. `entries` finds each lane's own in a table by object and lane."""

    origin: Array
    numbers: Array
    entries: Array
    starts: Array
    sizes: Array
    rows: Array
    on_any_lane: int  # the bits of the origin
    on_every_lane: int


def grown(table: Array, rows: int) -> Array:
    if rows <= len(table):
        return table
    shape = max(rows, len(table) * 5 // 4), *table.shape[1:]
    larger = np.empty(shape, table.dtype) if isinstance(table, np.ndarray) else zeros_for(shape, table.dtype, table)
    larger[: len(table)], larger[len(table) :] = table, 0
    return larger


Spared = Callable[[Any, Place], Array]  # of the memory and a place: some of its bytes, once the run has ended


class Guard:
    """A rule on accesses beyond those of the objects themselves."""

    def use(self, pointer: Lanes, where: Array = None) -> None:
        """Before an access, by the lanes in `where` if given, and when an outside function is given the pointer."""

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        """Once an access is known to lie in its object."""

    def ignores(self, origin: int, write: bool) -> bool:
        """Whether it need not be told of such an access now, unless that stores a pointer with a tag."""
        return False

    def hides(self, pointer: Lanes, place: Place) -> Array:
        """The bytes that an outside function would read as poison, or None."""

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        """The bytes that the current call is promised not to read, through that pointer or one that it finds."""
        return []

    def allow_stores(self, pointer: Lanes) -> None:
        """The pointer is `writable`, or the like."""

    def forget(self, place: Place) -> None:
        """The bytes now belong to a new object, or start a new lifetime."""
