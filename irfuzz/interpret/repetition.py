"""Proving that a lane loops forever, by Brent's method: it comes back to a state that it has been in."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import NO, Array, Datum, Mask, by_lane, leaves

_PATIENCE = 600


class Repetition:
    """Choices depend only on lane and instruction, so a run that repeats a state does so for ever."""

    def __init__(self, m: Machine, values: Values) -> None:
        self.machine, self.values = m, values
        self._looks = 0
        self._header: ir.Block | None = None
        self._lanes: Array = NO
        self._values: dict[ir.Value, Datum] = {}
        self._arrays: list[Array] = []

    @property
    def is_patient(self) -> bool:
        return self._looks < _PATIENCE

    def _other_state(self) -> list[Array]:
        m = self.machine
        memory = [m.memory.arena[: m.memory.top], m.memory.lives] if m.has_memory else []
        return memory + ([m.effects.count] if m.has_effects else [])

    def find(self, header: ir.Block, lanes: Mask) -> Mask:
        """Those of the lanes, now at a loop's header, that are exactly as they were there before."""
        same: Mask = lanes & self._lanes & (header is self._header)
        arrays = self._other_state()
        if [array.shape for array in arrays] != [array.shape for array in self._arrays]:
            same &= False
        elif same.any():
            for now, then in zip(arrays, self._arrays, strict=True):
                same &= ~by_lane(now != then)
            for value, then in self._values.items():
                if self.values[value] is not then:
                    same &= ~_differs(value.type, self.values[value], then)
        self._looks += 1
        if self._looks.bit_count() == 1:
            self._header, self._lanes, self._values = header, lanes, dict(self.values)
            self._arrays = [array.copy() for array in arrays]
        return same


def _differs(type: ir.Type, now: Datum, then: Datum) -> Array:
    found = NO
    for (_, a), (_, b) in zip(leaves(type, now), leaves(type, then), strict=True):
        for mine, theirs in ((a.bits, b.bits), (a.poison, b.poison), (a.loose, b.loose), (a.origin, b.origin)):
            if mine is not theirs:
                found = found | by_lane((0 if mine is None else mine) != (0 if theirs is None else theirs))
    return found
