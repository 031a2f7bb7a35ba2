"""`initializes`, `dead_on_unwind` and `dead_on_return`: bytes that a function promises nobody will read."""

from __future__ import annotations

import numpy as np

from irfuzz.interpret.inputs.promises import ParameterPromise
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import MAX_BYTES, Life, Place, grown
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import NO, U64, Array, Lanes, either, some

_AWAITED, _WRITTEN = np.uint8(1), np.uint8(2)


def span(m: Machine, pointer: Lanes, start: int, end: int, where: Array) -> Place:
    """The bytes between two offsets from a pointer, as far as they can be written."""
    rows, room, life = m.memory.extent(pointers.advanced(pointer, start % (1 << 64)))
    room = np.minimum(room, max(min(end - start, MAX_BYTES), 0)) * (where & (life == Life.WRITABLE.value))
    count = int(room.max())
    return m.memory.place(rows, count, np.arange(count, dtype=U64)[:, None] < room)


class DeadBytes:
    """For one parameter of a running function: which bytes await their first write, and which it has written."""

    def __init__(self, m: Machine, name: str, promise: ParameterPromise, pointer: Lanes) -> None:
        self.machine, self.name, self.promise = m, name, promise
        self._marks = np.zeros((0, m.lanes), np.uint8)
        for start, end in promise.initializes:
            span(m, pointer, start, end, m.mask).put(self._fitted(), _AWAITED)

    def _fitted(self) -> Array:
        self._marks = grown(self._marks, len(self.machine.memory.arena))
        return self._marks

    def access(self, place: Place, based: Array, write: bool) -> None:
        """`based` is where the access goes through this parameter."""
        m, marks = self.machine, self._fitted()
        if write:
            # Only a source relies on a write through another pointer not counting, as that may be a copy of this one.
            others = marks[place.index] & (_WRITTEN | _AWAITED * m.reading.trusts_promises)
            place.put(marks, np.where(based, _WRITTEN, others))
        elif some(early := (marks[place.index] == _AWAITED) & based):
            place.blind = either(place.blind, early)
            if m.observer:
                m.observer.poisons(f"it reads bytes that {self.name} has yet to initialize")

    def forget(self, place: Place) -> None:
        place.put(self._fitted(), np.uint8(0))

    def leave(self, returned: Array, unwound: Array) -> None:
        memory, promise, marks = self.machine.memory, self.promise, self._fitted()
        dead = returned | unwound if promise.dead_on_return else unwound if promise.dead_on_unwind else NO
        arena = memory.arena[: len(marks)]
        arena[(marks == _AWAITED) & returned] |= U64(cells.UNINITIALISED)
        arena[(marks == _WRITTEN) & dead] = cells.POISON
        memory.version += 1
