"""`errno`, as far as outside functions set it that have no other effect."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import NO, U64, Array, either


class Errno(Visible):
    """It is known only until the next effect, which may set it too."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._code = self._set_at = np.zeros(m.lanes, U64)
        self._unknown: Array = NO

    def may_set(self, digest: Array, unknown: Array) -> None:
        """`digest` stands for the call's inputs, and is unspecified on the lanes in `unknown`."""
        m = self.machine
        fails = m.mask & noise.one_in(2, noise.mix(digest, "errno"))
        self._code, self._set_at = (
            np.where(fails, digest | 1, self._code),
            np.where(fails, m.effects.turn, self._set_at),
        )
        self._unknown = either(self._unknown, None if unknown is None else unknown & m.mask)

    def _left(self) -> Array:
        return self._code * (self._set_at == self.machine.effects.turn)

    def differences(self, target: Errno) -> Iterator[Difference]:
        yield Difference(
            (self._left() != target._left()) & ~self._unknown, Symptom.MEMORY, "errno holds something else"
        )
