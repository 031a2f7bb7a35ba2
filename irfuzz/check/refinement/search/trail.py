"""What a run compared, and where in its input each value came from."""

from __future__ import annotations

import weakref
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.search.knobs import Argument, Bytes, Knob, Reply
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Known, Observer
from irfuzz.interpret.state.places import Guard, Place, grown
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Lanes, Mask, Width, leaves

Goal = tuple[ir.Instruction, int]  # a comparison, or one case of a switch
_FIRST, _LAST = 12, 4  # the executions of a comparison that are kept
_LOOK_BACK = 40
_ELEMENTS = 16
_STEPS_PER_CALL = 25  # about how much longer one takes
_COPIES = ("memcpy", "memmove")
_READS_ONE = ir.Load | ir.AtomicRMW | ir.CmpXchg


class Compared(NamedTuple):
    time: int
    mask: Mask
    w: Width
    a: Array
    b: Array


class _Got(NamedTuple):
    """A read of the input's `rows`, where 0 is none and 1 the first; or else the result at some turns of a `key`."""

    time: int
    mask: Mask
    type: ir.Type
    rows: Array
    key: str = ""
    bits: Array = None


class Trail(Observer, Guard):
    """`homes` gives for each byte of memory the row of the input that it is, or is a copy of, counted from 1."""

    def __init__(self, m: Machine) -> None:
        self.inputs, self.machine = m.inputs, weakref.proxy(m)
        self.layout = m.layout
        self.compared: dict[Goal, list[Compared]] = defaultdict(list)
        self.got: dict[ir.Value, list[_Got]] = defaultdict(list)
        self.time = self.steps = 0
        self._copied: tuple[ir.Instruction | None, Array] = None, None
        if m.inputs.objects:
            self.homes = np.repeat(np.arange(1, len(m.inputs.image) + 1, dtype=np.int32)[:, None], m.lanes, 1)
            m.memory.guards.append(self)

    def step(self, inst: ir.Instruction, values: Known) -> None:
        self.steps += _STEPS_PER_CALL if isinstance(inst, ir.Call) and not inst.intrinsic else 1

    def compares(self, inst: ir.Instruction, case: int, w: Width, a: Array, b: Array, lanes: Mask) -> None:
        if not w.wide and a.ndim < 2 and b.ndim < 2:
            self.time += 1
            (records := self.compared[inst, case]).append(Compared(self.time, lanes, w, a, b))
            del records[_FIRST:-_LAST]

    def replies(self, key: str, turns: Array, w: Width, bits: Array) -> None:
        call = self.machine.current
        assert call is not None
        type = call.type if isinstance(call.type, ir.PointerType | ir.FloatType) else ir.int_type(w.width)
        self.got[call].append(_Got(self.time, self.machine.mask, type, turns, key, bits))

    def outputs(self, rows: Array) -> None:
        self._copied = self.machine.current, rows + 1

    def forget(self, place: Place) -> None:
        self.homes = grown(self.homes, len(self.machine.memory.arena))
        place.wipe(self.homes)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m, inst = self.machine, self.machine.current
        self.homes = grown(self.homes, len(m.memory.arena))
        if write:
            by, copied = self._copied
            if by is inst and copied is not None and len(copied) >= (count := len(place.get(self.homes))):
                place.put(self.homes, copied[:count].astype(np.int32))
            else:
                place.wipe(self.homes)
            self._copied = None, None
        elif inst is None or (isinstance(inst, ir.Call) and any(word in inst.callee.name for word in _COPIES)):
            self._copied = inst, place.get(self.homes) * place.selected
        elif np.count_nonzero(rows := place.get(self.homes)) and np.count_nonzero(rows := rows * place.selected):
            type: ir.Type = ir.I8
            if isinstance(inst, _READS_ONE):
                type = inst.operands[-1].type if inst.opcode != "load" else inst.type
            self.reads(place, rows, type)
            self.got[inst].append(_Got(self.time, m.mask, type, rows[: _ELEMENTS * 4]))

    def reads(self, place: Place, rows: Array, type: ir.Type) -> None:
        """Bytes of the input are about to be read as that type."""

    def knobs(self, origins: Iterable[ir.Value], lane: int, time: int | None = None) -> Iterator[Knob]:
        """Those behind the last that each of the values was on a lane, until then."""
        for origin in origins:
            if isinstance(origin, ir.Argument):
                yield from self._of_argument(origin.index, lane)
            elif records := self.got.get(origin):
                end = len(records) if time is None else bisect_right(records, time - 1, key=lambda each: each.time)
                found = [each for each in records[max(end - _LOOK_BACK, 0) : end] if each.mask[lane]]
                found = found or [each for each in records[: min(end, _LOOK_BACK)] if each.mask[lane]]
                for record in found[-1:] + [each for each in found[-3:-1] if each.time == found[-1].time]:
                    yield from self._of_record(record, lane)

    def _of_argument(self, index: int, lane: int) -> Iterator[Knob]:
        found = leaves(self.inputs.function.args[index].type, self.inputs.args[index])
        for number, (type, leaf) in enumerate(found):
            bits = leaf.spread(self.inputs.count).bits[..., lane : lane + 1].ravel().tolist()
            for element, value in enumerate(bits[:_ELEMENTS]):
                yield Knob(Argument(index, number, element), type.scalar, self.layout.width(type.scalar), value)

    def _of_record(self, got: _Got, lane: int) -> Iterator[Knob]:
        layout, type = self.layout, got.type.scalar
        if not isinstance(type, ir.IntType | ir.FloatType | ir.PointerType):
            type = ir.I8
        width = layout.width(type)
        if got.bits is not None:
            value = int(np.broadcast_to(got.bits, got.mask.shape)[lane])
            yield Knob(Reply(got.key, int(got.rows[lane])), type, width, value)
            return
        size, objects = layout.store_size(type), self.inputs.objects
        for row in got.rows[: size * _ELEMENTS : size, lane].tolist():
            if row:
                index = bisect_right(objects, row - 1, key=lambda each: each.row) - 1
                data = bytes(cell & cells.DATA for cell in self.inputs.image[row - 1 : row - 1 + size, lane].tolist())
                value = int.from_bytes(data, "big" if layout.big_endian else "little")
                yield Knob(Bytes(index, row - 1 - objects[index].row), type, width, value)
