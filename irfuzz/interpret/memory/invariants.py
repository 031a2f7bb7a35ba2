"""Memory said not to change: `!invariant.load`, a constant `!tbaa`, `llvm.invariant.start`, `!invariant.group`."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import is_invariant
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import U64, Array, Lanes, Mask, by_lane, some

_WRITTEN, _CONSTANT, _HELD = 1, 2, 4
_REMEMBERED_GROUPS = 64


class Invariants(Guard):
    """To know of the writes before an invariant load, it must be there from the start of the run."""

    def __init__(self, m: Machine) -> None:
        self.machine, self.marks = m, Marks()
        self._groups: list[tuple[Lanes, Array, Mask]] = []
        m.memory.guards.append(self)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m, memory = self.machine, self.machine.memory
        if m.current is not None and is_invariant(m.current):
            self.marks.add(memory, place, _CONSTANT)
            if some(changed := self.marks.find(memory, place, _WRITTEN)):
                if m.reading.trusts_promises:  # front ends do initialise their own memory first
                    m.doubt(changed, "an invariant load reads what has been written")
                    m.undefined(changed & ~pointers.is_private(pointer), "invariant memory has been written")
                else:
                    # A target may put what the source held invariant in a copy of its own, as for a byval argument.
                    changed = changed & ~pointers.is_private(pointer) if self._is_in_source else changed
                    memory.blind(place, changed, "it is invariant, and reads what has been written")
        if write:
            place = place if m.reading.trusts_promises else self._changing(pointer, place)
            m.undefined(self.marks.find(memory, place, _CONSTANT | _HELD), "invariant memory is written")
            self.marks.add(memory, place, _WRITTEN)

    def _changing(self, pointer: Lanes, place: Place) -> Place:
        """The promise is of the value, so a target may write what is there already."""
        memory, inst = self.machine.memory, self.machine.current
        if memory.incoming is None:
            return place
        old = place.get(memory.arena)
        differs = (old ^ memory.incoming[: len(old)]) & ~U64(cells.DRAWN | cells.WHOLE) != 0
        if isinstance(inst, ir.Store) and isinstance(inst.value, ir.Undef):  # which a new object holds
            differs = differs & (self.marks.find(memory, place, _WRITTEN) | ~pointers.is_private(pointer))
        return Place(place.index, place.selected & differs)

    @cached_property
    def _is_in_source(self) -> bool:
        functions = ir.reachable_symbols([self.machine.inputs.function])
        return any(any(map(is_invariant, each.instructions())) for each in functions if isinstance(each, ir.Function))

    def forget(self, place: Place) -> None:
        self.marks.remove(self.machine.memory, place)

    def note_group(self, pointer: Lanes, size: int) -> None:
        """After an access with `!invariant.group`. Pointers are surely the same if they are one value."""
        m = self.machine
        found = m.memory.peek(m.memory.extent(pointer)[0], size)
        for earlier, held, lanes in self._groups:
            common = min(size, len(held))
            changed = lanes & (earlier.bits == pointer.bits) & by_lane(found[:common] != held[:common])
            if earlier is pointer:
                m.undefined(changed & ~pointers.is_private(pointer), "the value of an !invariant.group changes")
            m.may_differ(changed, "the value of an !invariant.group may have changed")
        m.may_differ(np.array(len(self._groups) == _REMEMBERED_GROUPS), "many accesses have !invariant.group")
        self._groups = [*self._groups[1 - _REMEMBERED_GROUPS :], (pointer, found, m.mask)]


def _place(m: Machine, size: Lanes, pointer: Lanes) -> Place:
    return m.memory.within(pointer, U64(size.bits), m.mask)


def _start(m: Machine, call: ir.Call, size: Lanes, pointer: Lanes) -> Lanes:
    m.state(Invariants).marks.add(m.memory, _place(m, size, pointer), _HELD)
    return pointers.NULL


def _end(m: Machine, call: ir.Call, started: Lanes, size: Lanes, pointer: Lanes) -> None:
    m.state(Invariants).marks.remove(m.memory, _place(m, size, pointer), _HELD)


def _other_pointer(m: Machine, call: ir.Call, pointer: Lanes) -> Lanes:
    return pointers.advanced(pointer, 0)


MODELS: dict[str, Model] = {
    "llvm.invariant.start": _start,
    "llvm.invariant.end": _end,
    **dict.fromkeys(("llvm.launder.invariant.group", "llvm.strip.invariant.group"), _other_pointer),
}
