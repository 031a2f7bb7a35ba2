"""Plain accesses that are harmless on one thread, and race with another where the source's do not."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import is_invariant
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place, grown
from irfuzz.interpret.values.lanes import NO, WORD, YES, Array, Lanes, by_lane, some

_EARLY, _LATE = 1, 2


def _is_shared(m: Machine, pointer: Lanes) -> Array:
    """Where another thread may write the object."""
    is_own = m.current is not None and is_invariant(m.current)
    shared = (m.memory.extent(pointer)[2] == Life.WRITABLE.value) & (not is_own)
    aliasing: Aliasing | None = m.states.get(Aliasing)
    return shared & ~aliasing.is_exclusive(pointer) if aliasing else shared


def _spoil(m: Machine, place: Place, racing: Array, reason: str) -> None:
    """A byte that races is undef, so a wider load may still be of use for its others."""
    if isinstance(m.current, ir.Load) and m.current.is_simple:
        m.memory.blind(place, racing.all(0), f"it races with another thread, since {reason}")


class Acquisition(Guard):
    """Until a lane's first acquire, another thread may be writing whatever the source touches only after it."""

    def __init__(self, m: Machine) -> None:
        self.machine, self.marks = m, Marks()
        self.acquired: Array = NO
        if m.source is not None and (theirs := m.source.states.get(Acquisition)):
            late, early = (theirs.marks.everywhere(m.source.memory, mark) for mark in (_LATE, _EARLY))
            racing = np.broadcast_to(late & ~early, m.source.memory.arena.shape)[: m.memory.input_rows]
            self.marks.add(m.memory, Place(slice(0, m.memory.input_rows), racing), _LATE)
        m.memory.guards.append(self)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m, memory = self.machine, self.machine.memory
        if m.source is None:
            late = self.acquired & _is_shared(m, pointer)
            self.marks.add(memory, Place(place.index, place.selected & late), _LATE)
            self.marks.add(memory, Place(place.index, place.selected & ~late), _EARLY)
        elif some(racing := self.marks.find(memory, place, _LATE) & ~self.acquired):
            if write and isinstance(m.current, ir.Store) and m.current.is_simple:
                m.undefined(racing, "a store races with another thread, since the source's is after an acquire")
            _spoil(m, place, racing, "the source reads only after an acquire")


class Releases(Guard):
    """After a release, another thread may write whatever the source has finished with.

    A release is known by its position among the effects. For each byte, `_last_use` counts from 1 the first position
    at which a release comes after all of the source's accesses, and is 0 if the byte is never given up.
    """

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._made: list[Array] = []  # each release's position from 1, or 0 on other lanes
        self._passed = np.zeros(m.lanes, np.uint32)
        self._last_use = np.zeros((m.memory.input_rows, m.lanes), np.uint32)
        self._theirs: Releases | None = m.source and m.source.states.get(Releases)  # type: ignore[assignment]
        if self._theirs:
            self._last_use[:] = self._theirs._last_use[: m.memory.input_rows]
        m.memory.guards.append(self)

    def release(self, where: Array) -> None:
        m = self.machine
        position = ((m.effects.count + 1) * (m.mask & where)).astype(np.uint32)
        if self._theirs:  # a target may strengthen an order, and other threads do not know of that
            position = position * np.any([position == each for each in self._theirs._made], 0)
        self._made.append(position)
        self._passed = np.maximum(self._passed, position)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        self._last_use = grown(self._last_use, len(m.memory.arena))
        if m.source is None:
            place.put(
                self._last_use, (self._passed + 1) * (_is_shared(m, pointer) & (place.rows < m.memory.input_rows))
            )
        elif write:
            place.put(self._last_use, np.uint32(0))
        else:
            given_up = place.get(self._last_use)
            racing = place.selected & (given_up != 0) & (given_up <= self._passed)
            _spoil(m, place, racing, "the source reads only before a release")


class Unordered(Guard):
    """For the target of a source whose accesses are all atomic: other threads may be at the same memory."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        m.memory.guards.append(self)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m, memory = self.machine, self.machine.memory
        if isinstance(m.current, ir.Load | ir.Store) and m.current.is_simple:
            shared = place.selected & (place.rows < memory.input_rows) & _is_shared(m, pointer)
            if write:
                m.undefined(shared, "a plain store races with other threads, where the source's is atomic")
            else:
                memory.blind(place, shared, "it races with other threads, where the source's load is atomic")


class Stores(Guard, Visible):
    """The bytes of the input objects that a source writes or may write, and those that a target plainly stores to.

    Even a store of what a byte already holds can undo another thread's.
    """

    def __init__(self, m: Machine) -> None:
        self.machine, self._marked = m, np.zeros((m.memory.input_rows, m.lanes), bool)
        m.memory.guards.append(self)

    def allow_stores(self, pointer: Lanes) -> None:
        m = self.machine
        if m.source is None:
            self._note(m.memory.within(pointer, WORD.mask, m.mask))

    def _note(self, place: Place) -> None:
        if not isinstance(place.index, slice) or place.index.start < self.machine.memory.input_rows:
            self._marked = grown(self._marked, len(self.machine.memory.arena))
            place.put(self._marked, YES)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        if write:
            inst = self.machine.current
            is_plain = inst.is_simple if isinstance(inst, ir.Store) else isinstance(inst, ir.Call) and inst.intrinsic
            if is_plain or self.machine.source is None:
                self._note(place)

    def forget(self, place: Place) -> None:
        if self.machine.source is None:
            self._note(place)

    def differences(self, target: Stores) -> Iterator[Difference]:
        m = self.machine
        rows = m.memory.input_rows
        if not some(added := target._marked[:rows] > self._marked[:rows]):
            return
        added &= m.memory.arena[:rows] == m.inputs.image  # or the source has given it up as dead
        for given in m.inputs.objects:
            own = added[given.row : given.row + given.capacity]
            symbols = m.inputs.survey.symbols.get(given.name[1:], ()) if given.name.startswith("@") else ()
            if some(own) and not any(word.startswith("thread_local") for each in symbols for word in each.qualifiers):
                yield Difference(by_lane(own), Symptom.RACE, partial(_describe_store, given.name, own.argmax(0)))


def _describe_store(name: str, offsets: Array, lane: int) -> str:
    return f"it stores to byte {offsets[lane]} of {name}, which the source leaves alone"
