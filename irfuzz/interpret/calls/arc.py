"""The Objective-C runtime's reference counts: retain, release and storeStrong.

Any address but null is an object. The world outside holds one to three references to it, and may give one up during an
outside call. At zero the object is gone, and to retain, release or access it is UB, as is passing it to a call that
touches memory. Deallocation runs no code, so a target may free an object sooner or later than its source, but must
return with every count the same. ARC code may leak when it unwinds, so the counts are not compared then.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from irfuzz import ir
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.state.places import Guard
from irfuzz.interpret.state.progress import Ending, Taint
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import U64, Array, Lanes, some

_HELD_OUTSIDE = np.array([1, 1, 2, 3])
_LONGEST_LEDGER = 512


class Counts(Guard, Visible):
    """A ledger with one row for each retain or release: the object on each lane, and the change, 0 on idle lanes."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.objects = np.zeros((0, m.lanes), U64)
        self.changes = np.zeros((0, m.lanes), np.int8)
        m.memory.guards.append(self)

    def balance(self, address: Array) -> Array:
        """Retains less releases."""
        return ((self.objects == address) * self.changes).sum(0)

    def _is_gone(self, address: Array) -> Array:
        m = self.machine
        draw = noise.mix(m.inputs.seeds, address)
        given_up = (draw >> 8 & 15) < m.effects.epoch
        return (address != 0) & (_HELD_OUTSIDE.take((draw & 3).astype(np.intp)) - given_up + self.balance(address) <= 0)

    def _refuse(self, where: Array, complaint: str, taint: Taint | None = None) -> None:
        m = self.machine
        if m.source is not None:  # had the source gone on, it might have made the same mistake
            m.stop(where & (m.source.endings != Ending.RETURNED.value), Ending.SKIPPED)
        m.undefined(where, complaint, taint)

    def change(self, pointer: Lanes, by: int, complaint: str) -> None:
        m = self.machine
        if pointer.poison is not None:
            self._refuse(pointer.poison, "the object is poison", Taint.POISON)
        m.require_known(pointer, "the object")
        m.doubt(pointers.is_private(pointer), "the address of a counted object may differ between runs")
        self._refuse(self._is_gone(pointer.bits), complaint)
        m.stop(np.array(len(self.objects) >= _LONGEST_LEDGER), Ending.OUT_OF_FUEL)
        self.objects = np.vstack([self.objects, np.broadcast_to(pointer.bits, m.lanes)])
        self.changes = np.vstack([self.changes, (m.mask & (pointer.bits != 0)) * np.int8(by)])

    def use(self, pointer: Lanes, where: Array = None) -> None:
        """Only a release makes an address known to be an object."""
        released = ((self.objects == pointer.bits) & (self.changes < 0)).any(0)
        if pointer.poison is not None:
            released &= ~pointer.poison
        if some(released := released if where is None else released & where):
            self._refuse(released & self._is_gone(pointer.bits), "use after free of a released object")

    def differences(self, target: Counts) -> Iterator[Difference]:
        objects = np.vstack([self.objects, target.objects])
        surplus = np.array([target.balance(address) - self.balance(address) for address in objects])

        def detail(lane: int) -> str:
            row = int(np.abs(surplus[:, lane]).argmax())
            return f"the reference count of the object at {objects[row, lane]:#x} is off by {surplus[row, lane]:+}"

        returned = self.machine.endings == Ending.RETURNED.value
        yield Difference((surplus < 0).any(0) & returned, Symptom.MEMORY, detail)
        yield Difference((surplus > 0).any(0) & returned, Symptom.LEAK, detail)


def _retain(m: Machine, call: ir.Call, pointer: Lanes) -> Lanes:
    m.state(Counts).change(pointer, 1, "use after free: a retain of a deallocated object")
    return pointer


def _release(m: Machine, call: ir.Call, pointer: Lanes) -> None:
    m.state(Counts).change(pointer, -1, "over-release: a release of a deallocated object")


def _store_strong(m: Machine, call: ir.Call, variable: Lanes, new: Lanes) -> None:
    alignment = m.layout.alignment(ir.PTR)
    old = accesses.load(m, ir.PTR, variable, alignment)
    accesses.store(m, ir.PTR, _retain(m, call, new), variable, alignment)
    _release(m, call, old)


MODELS: dict[str, Model] = {
    "llvm.objc.retain": _retain,
    "llvm.objc.release": _release,
    "llvm.objc.storeStrong": _store_strong,
}
