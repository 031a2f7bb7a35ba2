"""What has happened to each byte of memory so far, for the rules that depend on it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from irfuzz.interpret.state.arena import Memory
from irfuzz.interpret.state.places import Place, grown
from irfuzz.interpret.values.lanes import NO, YES, Array, Mask

_BITS = 32
_WORD = np.uint32


@lru_cache(1 << 12)
def _words(marks: int) -> tuple[tuple[int, Array], ...]:
    words = [marks >> start & (1 << _BITS) - 1 for start in range(0, marks.bit_length(), _BITS)]
    return tuple((index, _WORD(word)) for index, word in enumerate(words) if word)


class Marks:
    """A set of marks on each byte of the arena. A set is an int, with a bit for each mark, and may be of any length."""

    def __init__(self) -> None:
        self._shadows: dict[int, Array] = {}
        self._used = 0  # no byte has ever had any other

    def _shadow(self, memory: Memory, index: int) -> Array:
        found = self._shadows.get(index)
        if found is None or len(found) < len(memory.arena):
            found = np.zeros(memory.arena.shape, _WORD) if found is None else grown(found, len(memory.arena))
            self._shadows[index] = found
        return found

    def find(self, memory: Memory, place: Place, marks: int) -> Array:
        """The bytes of a place that have any of the marks."""
        found = NO
        for index, word in _words(marks & self._used):
            if np.count_nonzero(marked := place.get(self._shadow(memory, index)) & word):
                found = found | (marked.astype(bool) & place.selected)
        return found

    def everywhere(self, memory: Memory, marks: int) -> Array:
        """The same for the whole arena."""
        return self.find(memory, Place(slice(None), YES), marks)

    def add(self, memory: Memory, place: Place, marks: int) -> None:
        self._used |= marks
        for index, word in _words(marks):
            place.set_bits(self._shadow(memory, index), word)

    def remove(self, memory: Memory, place: Place, marks: int | None = None) -> None:
        """By default, all of them."""
        if marks is None:
            for index in self._shadows:
                place.wipe(self._shadow(memory, index))
            return
        for index, word in _words(marks & self._used):
            shadow = self._shadow(memory, index)
            place.put(shadow, place.get(shadow) & ~word)

    def reset(self, memory: Memory, lanes: Mask, marks: int | None = None) -> None:
        self.remove(memory, Place(slice(None), lanes), marks)
