"""Proving that a lane loops or recurses forever, by Brent's method: it comes back to a state that it has been in."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from irfuzz import ir
from irfuzz.analysis.loops import LoopInfo
from irfuzz.interpret.calls.library import Heap
from irfuzz.interpret.calls.output import Output
from irfuzz.interpret.ops.scalars import outlives_block
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine, StackFrame
from irfuzz.interpret.state.progress import AllStopped, Ending
from irfuzz.interpret.values.lanes import NO, Array, Datum, Mask, by_lane, either, leaves, some

PATIENCE, SHORT_PATIENCE = 600, 8  # in iterations
RECURSION_DEPTH = 16  # at which calls are first watched
_MUST_PROGRESS = ir.MDString("llvm.loop.mustprogress")


def _must_progress(latch: ir.Instruction | None) -> bool:
    hints = latch.metadata["llvm.loop"].operands if latch and "llvm.loop" in latch.metadata else []
    return any(isinstance(hint, ir.MDNode) and _MUST_PROGRESS in hint.operands for hint in hints)


def _has_exit(header: ir.Block) -> bool:
    loop = LoopInfo(header.function).innermost(header)
    return loop is None or any(loop.exits())


def _other_state(m: Machine) -> list[Array]:
    state = [m.memory.arena[: m.memory.top], m.memory.lives] if m.has_memory else []
    if m.source is None and Output in m.states:
        state.append(np.array([*map(len, m.state(Output).written)])[None])
    return state + ([m.effects.count[None]] if m.has_effects else [])


def _may_be_live(m: Machine, value: ir.Value) -> bool:
    return not isinstance(value, ir.Instruction) or isinstance(value, ir.Phi) or m.fact(outlives_block, value)


def _side_effects(m: Machine) -> Array:
    return m.effects.side_effects if m.has_effects else 0


def _end_for_ever(m: Machine, lanes: Mask, must_progress: Array) -> None:
    m.end(lanes, Ending.LOOPS)
    m.endless = either(m.endless, lanes)
    running, m.mask = m.mask, lanes
    with suppress(AllStopped):
        m.undefined(np.array("willreturn" in m.frames[-1].pledges), "it loops for ever, against willreturn")
        m.undefined(lanes & must_progress, "it loops for ever, against mustprogress")
    m.mask = running


class Repetition:
    """Choices depend only on lane and instruction, so a run that repeats a state does so for ever."""

    def __init__(self, m: Machine, values: Values, patience: int) -> None:
        self.machine, self.values, self._patience = m, values, patience
        self._looks = 0
        self._header: ir.Block | None = None
        self._lanes: Array = NO
        self._values: dict[ir.Value, Datum] = {}
        self._arrays: list[Array] = []
        self._side_effects: Array = 0
        self._excused: Array = NO  # the lanes that have since gone round a loop which need not end

    @property
    def is_patient(self) -> bool:
        return self._looks < self._patience

    def watch(self, latch: ir.Instruction, header: ir.Block, lanes: Mask) -> Mask:
        """End those of the lanes, now on a back edge, that are exactly as they were there before. Gives the others."""
        m = self.machine
        same: Mask = lanes & self._lanes & (header is self._header)
        arrays, side_effects = _other_state(m), _side_effects(m)
        if [array.shape for array in arrays] != [array.shape for array in self._arrays]:
            same &= False
        for value, then in reversed(self._values.items()):
            if not some(same):
                break
            if self.values[value] is not then:
                same &= ~_differs(value.type, self.values[value], then)
        for now, then in zip(arrays, self._arrays, strict=True) if some(same) else ():
            same &= ~by_lane(now != then)
        if not _must_progress(latch):
            self._excused = self._excused | lanes
        if some(same):
            is_idle = side_effects == self._side_effects
            self._end(same, is_idle)
            if self._looks.bit_count() == 1 and _has_exit(header):
                m.stalled = either(m.stalled, same & is_idle)
        self._looks += 1
        if self._looks.bit_count() == 1:
            self._header, self._lanes = header, lanes
            self._values = {value: held for value, held in self.values.items() if _may_be_live(m, value)}
            self._arrays, self._side_effects, self._excused = [array.copy() for array in arrays], side_effects, NO
        return lanes & ~same

    def _end(self, lanes: Mask, is_idle: Array) -> None:
        """A source must make progress wherever LLVM may assume so, and a target where the LangRef says."""
        m, frame = self.machine, self.machine.frames[-1]
        if m.reading.trusts_promises:
            must: Array = "mustprogress" in frame.pledges or any(
                _must_progress(block.last) for each in m.frames for block in each.function.blocks
            )
        else:
            must = ~self._excused | ("mustprogress" in frame.function.attributes)
        _end_for_ever(m, lanes, is_idle & must)


class Recursion:
    """A call that finds its arguments, and all objects, as a call further up found them will do so again and again.

    It cannot reach the objects that were made in between, or one of the older ones would have changed.
    """

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._depth = RECURSION_DEPTH // 2
        self._frame: StackFrame | None = None
        self._args: list[Datum] = []
        self._arrays: list[Array] = []
        self._objects = 0
        self._side_effects: Array = 0

    def watch(self, args: list[Datum]) -> None:
        """On entry to a function: end the lanes that are exactly as they were on an earlier one."""
        m, frames = self.machine, self.machine.frames
        if m.inputs.is_symbolic:
            return
        cycle = frames[self._depth - 1 :]
        if len(cycle) > 1 and cycle[0] is self._frame and cycle[0].function is cycle[-1].function:
            self._end(self._unchanged(args), [each.function for each in cycle])
        if len(frames) >= 2 * self._depth:
            self._depth, self._frame, self._args = len(frames), frames[-1], list(args)
            self._arrays, self._side_effects = [array.copy() for array in _other_state(m)], _side_effects(m)
            if m.has_memory:
                self._objects = m.memory.next_number
                self._arrays[1] = self._arrays[1][: self._objects]

    def _unchanged(self, args: list[Datum]) -> Mask:
        m = self.machine
        same: Mask = m.mask
        for arg, now, then in zip(m.frames[-1].function.args, args, self._args, strict=False):
            same = same & ~_differs(arg.type, now, then)
        arrays = _other_state(m) if some(same) else []
        has_grown = m.has_memory and m.memory.next_number != self._objects
        # The address of a new object, or the failure of an allocation, may end it after all.
        if len(arrays) != len(self._arrays) or (has_grown and (m.inputs.survey.sees_addresses or Heap in m.states)):
            return same & False
        for now, then in zip(arrays, self._arrays, strict=True):
            same = same & ~by_lane(now[: len(then)] != then)
        return same

    def _end(self, lanes: Mask, cycle: list[ir.Function]) -> None:
        m = self.machine
        if not some(lanes):
            return
        if m.reading.trusts_promises:
            must = "mustprogress" in m.frames[-1].pledges
        else:
            must = all("mustprogress" in each.attributes for each in cycle)
        is_idle = _side_effects(m) == self._side_effects
        _end_for_ever(m, lanes, is_idle & must)
        if any(len(each.blocks) > 1 for each in cycle):
            m.stalled = either(m.stalled, lanes & is_idle)
        m.narrow(m.mask & ~lanes)


def _differs(type: ir.Type, now: Datum, then: Datum) -> Array:
    found = NO
    for (_, a), (_, b) in zip(leaves(type, now), leaves(type, then), strict=True):
        for mine, theirs in ((a.bits, b.bits), (a.poison, b.poison), (a.loose, b.loose), (a.origin, b.origin)):
            if mine is not theirs:
                found = found | by_lane((0 if mine is None else mine) != (0 if theirs is None else theirs))
    return found
