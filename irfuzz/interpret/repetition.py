"""Proving that a lane loops forever, by Brent's method: it comes back to a state that it has been in."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from irfuzz import ir
from irfuzz.analysis.loops import LoopInfo
from irfuzz.interpret.calls.output import Output
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import AllStopped, Ending
from irfuzz.interpret.values.lanes import NO, Array, Datum, Mask, by_lane, either, leaves, some

PATIENCE, SHORT_PATIENCE = 600, 8  # in iterations
_MUST_PROGRESS = ir.MDString("llvm.loop.mustprogress")


def _must_progress(latch: ir.Instruction | None) -> bool:
    hints = latch.metadata["llvm.loop"].operands if latch and "llvm.loop" in latch.metadata else []
    return any(isinstance(hint, ir.MDNode) and _MUST_PROGRESS in hint.operands for hint in hints)


def _has_exit(header: ir.Block) -> bool:
    loop = LoopInfo(header.function).innermost(header)
    return loop is None or any(loop.exits())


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

    def _other_state(self) -> list[Array]:
        m = self.machine
        state = [m.memory.arena[: m.memory.top], m.memory.lives] if m.has_memory else []
        if m.source is None and Output in m.states:
            state.append(np.array([*map(len, m.state(Output).written)]))
        return state + ([m.effects.count] if m.has_effects else [])

    def watch(self, latch: ir.Instruction, header: ir.Block, lanes: Mask) -> Mask:
        """End those of the lanes, now on a back edge, that are exactly as they were there before. Gives the others."""
        m = self.machine
        same: Mask = lanes & self._lanes & (header is self._header)
        arrays, side_effects = self._other_state(), m.effects.side_effects if m.has_effects else 0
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
            self._header, self._lanes, self._values = header, lanes, dict(self.values)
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
        m.end(lanes, Ending.LOOPS)
        m.endless = either(m.endless, lanes)
        running, m.mask = m.mask, lanes
        with suppress(AllStopped):
            m.undefined(np.array("willreturn" in frame.pledges), "it loops for ever, against willreturn")
            m.undefined(lanes & is_idle & must, "it loops for ever, against mustprogress")
        m.mask = running


def _differs(type: ir.Type, now: Datum, then: Datum) -> Array:
    found = NO
    for (_, a), (_, b) in zip(leaves(type, now), leaves(type, then), strict=True):
        for mine, theirs in ((a.bits, b.bits), (a.poison, b.poison), (a.loose, b.loose), (a.origin, b.origin)):
            if mine is not theirs:
                found = found | by_lane((0 if mine is None else mine) != (0 if theirs is None else theirs))
    return found
