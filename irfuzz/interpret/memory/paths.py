"""By which paths each byte was accessed: through a restricted parameter or otherwise, for all of them at once."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from irfuzz.interpret.state.arena import Memory
from irfuzz.interpret.state.places import Place, grown
from irfuzz.interpret.values.addresses import TAGS
from irfuzz.interpret.values.lanes import NO, U64, Array

# A byte has four marks for each tag, which are the tag shifted: read or stored, through it or otherwise.
_DOWN, _OTHERWISE, _STORED = TAGS[0].bit_length() - 1, len(TAGS), 2 * len(TAGS)


def _either_path(tags: int) -> int:
    return tags >> _DOWN | tags >> _DOWN << _OTHERWISE


def marks_of(tags: int) -> int:
    return _either_path(tags) | _either_path(tags) << _STORED


def stored(tag: int, through_it: bool) -> Array:
    return U64(tag >> _DOWN << _STORED + _OTHERWISE * (not through_it))


class Footprint:
    """The rows that one call has touched, so that its return need not look at all of memory."""

    def __init__(self) -> None:
        self._starts: dict[int, set[int]] = defaultdict(set)  # by the size of the access

    def add(self, place: Place) -> None:
        if (index := place.index).__class__ is slice:
            self._starts[index.stop - index.start].add(index.start)
        elif len(index):
            self._starts[len(index)].update((index[0] // index.shape[1]).tolist())

    def absorb(self, other: Footprint) -> None:
        for size, starts in other._starts.items():
            self._starts[size] |= starts

    def rows(self) -> Array:
        rows, end = list[int](), 0
        for start, size in sorted([(start, size) for size, starts in self._starts.items() for start in starts]):
            rows += range(max(start, end), end := max(start + size, end))
        return np.array(rows, np.intp)


class Paths:
    def __init__(self) -> None:
        self._shadow: Array = None
        self._stored = 0  # the tags that have seen a store

    def note(
        self, memory: Memory, place: Place, origin: int | Array, write: bool, watched: int, exclusive: int, firm: int
    ) -> Array:
        """Mark an access for the `watched` tags, and give the marks that it clashes with.

        Under an `exclusive` tag two stores by different paths clash, and under a `firm` one a store and a load too.
        """
        if self._shadow is None or len(self._shadow) < len(memory.arena):
            self._shadow = np.zeros(memory.arena.shape, U64) if self._shadow is None else self._shadow
            self._shadow = grown(self._shadow, len(memory.arena))
        based = (origin & watched) >> _DOWN
        other, found, clash = based ^ watched >> _DOWN, place.get(self._shadow), NO
        against = _either_path((exclusive if write else firm) & self._stored) << _STORED | _either_path(firm * write)
        if against:
            opposite = other | based << _OTHERWISE
            if np.count_nonzero(met := found & ((opposite | opposite << _STORED) & against)):
                clash = met * place.selected
        self._stored |= watched * write
        place.assign(self._shadow, found | place.selected * U64((based | other << _OTHERWISE) << _STORED * write))
        return clash

    def forget(self, place: Place, rows: int) -> None:
        if self._shadow is not None:
            self._shadow = grown(self._shadow, rows)
            place.wipe(self._shadow)

    def release(self, memory: Memory, tags: int, rows: Array) -> Array:
        """Free the tags for other parameters. Gives the marks that were in those rows, which hold all of theirs."""
        self._stored &= ~tags
        if self._shadow is None:
            return np.zeros((len(rows), 1), U64)
        self._shadow = grown(self._shadow, len(memory.arena))
        found = self._shadow[rows]
        self._shadow[rows] = found & ~U64(marks_of(tags))
        return found
