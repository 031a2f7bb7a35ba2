"""What has happened to each byte of memory so far, for the rules that depend on it."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from irfuzz.interpret.state.arena import Memory, Place, grown
from irfuzz.interpret.values.lanes import NO, YES, Array, Mask

_BITS = 32
_WORD = np.uint32


def _words(marks: int) -> Iterator[tuple[int, Array]]:
    for index in range((marks.bit_length() + _BITS - 1) // _BITS):
        if word := marks >> index * _BITS & (1 << _BITS) - 1:
            yield index, _WORD(word)


class Marks:
    """A set of marks on each byte of the arena. A set is an int, with a bit for each mark, and may be of any length."""

    def __init__(self) -> None:
        self._shadows: dict[int, Array] = {}

    def _shadow(self, memory: Memory, index: int) -> Array:
        found = self._shadows.get(index)
        found = np.zeros(memory.arena.shape, _WORD) if found is None else grown(found, len(memory.arena))
        self._shadows[index] = found
        return found

    def find(self, memory: Memory, place: Place, marks: int) -> Array:
        """The bytes of a place that have any of the marks."""
        found = NO
        for index, word in _words(marks):
            if index in self._shadows:
                found = found | (self._shadow(memory, index)[place.index] & word).astype(bool)
        return found & place.selected

    def everywhere(self, memory: Memory, marks: int) -> Array:
        """The same for the whole arena."""
        return self.find(memory, Place(slice(None), YES), marks)

    def add(self, memory: Memory, place: Place, marks: int) -> None:
        for index, word in _words(marks):
            shadow = self._shadow(memory, index)
            place.put(shadow, shadow[place.index] | word)

    def remove(self, memory: Memory, place: Place, marks: int | None = None) -> None:
        """By default, all of them."""
        for index, word in [(index, ~_WORD(0)) for index in self._shadows] if marks is None else _words(marks):
            if index in self._shadows:
                shadow = self._shadow(memory, index)
                place.put(shadow, shadow[place.index] & ~word)

    def reset(self, memory: Memory, lanes: Mask, marks: int | None = None) -> None:
        self.remove(memory, Place(slice(None), lanes), marks)
