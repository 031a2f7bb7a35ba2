"""Which lanes of a run go on, how the others ended, and on which of them the run is in doubt."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.making import Inputs
from irfuzz.interpret.state.choices import Choices
from irfuzz.interpret.state.observer import Observer
from irfuzz.interpret.state.reading import Reading
from irfuzz.interpret.values.lanes import YES, Array, Lanes, Mask, Varying, by_lane, either, loose_lanes, some


class Ending(IntEnum):
    RETURNED = 0
    UNWOUND = 1
    EXITED = 2  # in a call that never returned
    UB = 3
    OUT_OF_FUEL = 4
    LOOPS = 5  # came back to a state that it had been in
    SKIPPED = 6


class Taint(Enum):
    POISON = "poison"
    UNDEF = "undef"


class AllStopped(Exception):
    """No lane is left to run the rest of the block."""


class Violation(NamedTuple):
    """Undefined behaviour. `taint` is set if it lies in the use of such a value."""

    lanes: Mask
    instruction: ir.Instruction | None
    reason: Callable[[int], str] | str
    taint: Taint | None


class Progress:
    """`mask` holds the lanes that run the current instruction, and is replaced, never changed in place.

    On a `doubtful` lane the run may have gone another way, so a difference there proves nothing. On a `guessed`
    lane a value was taken for poison or unspecified only to be safe, so agreement there proves little.
    """

    def __init__(self, inputs: Inputs, choices: Choices, reading: Reading) -> None:
        self.inputs = inputs
        self.lanes = inputs.count
        self.diverges = inputs.count > 1 or inputs.is_symbolic  # whether some lanes may wait while others run
        self.choices = choices
        self.reading = reading
        self.observer: Observer | None = None
        self.current: ir.Instruction | None = None
        self.mask: Mask = inputs.everywhere
        self.endings = np.zeros(self.lanes, np.uint8)
        self.violations: list[Violation] = []
        self.doubtful: Array = None
        self.guessed: Array = None
        self.doubts: dict[str, None] = {}
        self.notes: dict[str, None] = {}  # the doubts that bear on a single run too

    def end(self, lanes: Mask, ending: Ending) -> None:
        self.endings = np.where(lanes, np.uint8(ending), self.endings)

    def stop(self, where: Array, ending: Ending) -> None:
        """End the running lanes among `where`."""
        stopped = where & self.mask
        if some(stopped):
            self.end(stopped, ending)
            self.narrow(self.mask ^ stopped)

    def narrow(self, mask: Mask) -> None:
        self.mask = mask
        if not some(mask):
            raise AllStopped

    def undefined(self, where: Array, reason: Callable[[int], str] | str, taint: Taint | None = None) -> None:
        """End lanes in undefined behaviour. `where` may be None or per element; `reason` may depend on the lane."""
        if where is None or not some(where):
            return
        if some(hit := by_lane(where) & self.mask) and self.choices.execution is None:
            self.violations.append(Violation(hit, self.current, reason, taint))
            self.stop(hit, Ending.UB)

    def doubt(self, where: Array, reason: str) -> None:
        if where is not None and some(where):
            self.note_doubt(by_lane(where) & self.mask, reason)

    def note_doubt(self, lanes: Array, reason: str) -> None:
        """Whether they are running or not."""
        if some(lanes):
            self.doubtful = either(self.doubtful, lanes)
            self.doubts[reason] = None

    def may_differ(self, where: Array, reason: str) -> None:
        """Another choice might have led elsewhere. That is a doubt for a run that stands for them all."""
        if self.choices.covers_all:
            self.doubt(where, reason)

    def unmodelled(self, reason: str, where: Array = YES) -> None:
        self.doubt(where, reason)
        self.notes[reason] = None

    def guess(self, where: Array, reason: str) -> None:
        if self.choices.covers_all and some(where) and some(hit := by_lane(where) & self.mask):
            self.guessed = either(self.guessed, hit)
            self.doubts[reason] = None

    def maybe_poison(self, where: Array) -> Array:
        """Where some choice of an unspecified operand might make poison; None for a run that makes one choice."""
        if where is None or not self.choices.covers_all:
            return None
        self.guess(where, "an unspecified value may make poison")
        return where

    def require_defined(self, value: Lanes, what: str) -> None:
        """It is UB for the value to be poison or undef."""
        if value.__class__ is Varying or value.undef:
            self.require_known(value, what)
        elif value.poison is not None:
            self.require_known(Lanes(value.bits, value.poison), what)

    def require_known(self, value: Lanes, what: str) -> None:
        """As `require_defined`, for a value that decides what the run does next."""
        if value.poison is not None:
            self.undefined(value.poison, f"{what} is poison", Taint.POISON)
        if value.__class__ is Varying:
            self.undefined(value.bits != value.drawn(self.mask).bits, f"{what} depends on undef", Taint.UNDEF)
        if value.loose is not None and self.choices.covers_all:
            self.doubt(loose_lanes(value), f"{what} is unspecified")
        elif value.loose is not None:
            self.undefined(loose_lanes(value), f"{what} depends on an uninitialised value", Taint.UNDEF)
