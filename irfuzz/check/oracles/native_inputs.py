"""The inputs on which native code is held against the interpreter, and how much of the function they cover."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from irfuzz import ir
from irfuzz.check.outcome import Evidence
from irfuzz.check.refinement.evidence import Account, Coverage, Edge
from irfuzz.check.refinement.search.steering import Steering
from irfuzz.interpret import (
    Ending,
    Inputs,
    Run,
    Unsupported,
    Witness,
    execute,
    inputs_of,
    make_inputs,
    scaling,
    witness_of,
)
from irfuzz.interpret.control import DEFAULT_FUEL, Course
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.reading import LOOSEST, NATIVE
from irfuzz.interpret.state.symbols import Symbols
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Scalable, TooLarge, some
from irfuzz.native.backend import Backend

_LANES, _LANES_WITH_MEMORY, _THOROUGH_LANES = 128, 512, 2048
_ALL_INPUTS_UP_TO = 1 << 16
_THOROUGH_FUEL, _LAST_RESORT_FUEL = 12_000, 300_000
_MOST_BYTES = 1 << 22
_LANES_PER_EDGE = 8
_SHORT_RUN = 1000  # instructions


class Reference:
    """`runs` are the interpreter's, each with the lanes on which it is defined. Raises `Unsupported` or `TooLarge`."""

    def __init__(self, function: ir.Function, backend: Backend, hints: Sequence[Witness], thorough: bool) -> None:
        self._low_globals, self._fuel = backend.needs_low_globals, _THOROUGH_FUEL if thorough else DEFAULT_FUEL
        self.vscale = 0
        try:
            self._gather(function, hints, thorough)
        except Scalable:
            self.vscale = backend.vscale
            self._gather(scaling.at_vscale([function], self.vscale)[0], hints, thorough)

    def _gather(self, function: ir.Function, hints: Sequence[Witness], thorough: bool) -> None:
        self.function, self.tried, self.is_complete = function, 0, False
        self.runs: list[tuple[Run, Array]] = []
        self.addresses: dict[str, int] = {}
        self._taken: set[Edge] = set()
        self._doubts: dict[str, None] = {}
        first = self._add(self._inputs(_LANES, 0, _LANES))
        self._first = first.machine.inputs
        self.addresses = _addresses(self._first)
        if hints := [hint for hint in hints if not hint.has_undef]:
            self._add(self._given(hints))
            self.runs.reverse()
        if thorough and not self.is_complete:
            with suppress(TooLarge):
                self._add_more(first)

    def _add_more(self, first: Run) -> None:
        is_short = first.course.fuel_given - first.course.fuel < _SHORT_RUN
        lanes = _LANES_WITH_MEMORY if self._first.objects or not is_short else _THOROUGH_LANES
        for seed in (1, 2, 3)[: 3 if is_short else 1]:
            if not self.is_complete:
                self._add(_some_at_start(self._inputs(lanes, seed, _ALL_INPUTS_UP_TO * is_short)))
        if not self.is_complete and (self.gaps() or not self.runs):
            for inputs in self._steered():
                self._add(inputs)
                if self.runs and not self.gaps():
                    break
        if not self.runs and Ending.OUT_OF_FUEL in first.ending.tobytes():
            self._fuel = _LAST_RESORT_FUEL
            self._add(_some_at_start(self._inputs(4, 5, 0), every_lane=True))

    def _steered(self) -> Iterator[Inputs]:
        account = Account(self.function, self.function)
        with np.errstate(all="ignore"), suppress(Unsupported):
            for trial in Steering(self.function, self.function, self._first, account).trials():
                account.add(trial)
                new = [lanes for edge, lanes in trial.source.course.taken.items() if edge not in self._taken]
                lanes = {lane for each in new for lane in np.flatnonzero(each & trial.agreeing)[:_LANES_PER_EDGE]}
                if lanes:  # as witnesses, which hold no address
                    yield self._given([witness_of(trial.inputs, lane) for lane in sorted(lanes)])

    def _given(self, witnesses: Sequence[Witness]) -> Inputs:
        return inputs_of(witnesses, [self.function], plain=True, low_globals=self._low_globals)

    def _inputs(self, lanes: int, seed: int, all_up_to: int) -> Inputs:
        return make_inputs(
            [self.function], lanes, seed, plain=True, exhaustive_up_to=all_up_to, low_globals=self._low_globals
        )

    def _add(self, inputs: Inputs) -> Run:
        _leave_open_unplaced(inputs)
        run = self._execute(inputs)
        inputs, defined = run.machine.inputs, _judged(run)
        if self.tried and _addresses(inputs) != self.addresses:  # the code is linked once
            return run
        self.tried += inputs.count
        is_undefined = (run.ending == Ending.UB.value) & (run.machine.doubtful is None)
        self.is_complete |= inputs.complete is not None and not some(~defined & ~is_undefined)
        self._doubts |= run.machine.doubts
        if some(defined):
            self.runs.append((run, np.flatnonzero(defined)))
            self._taken.add((self.function.entry, self.function.entry))
            self._taken.update(edge for edge, lanes in run.course.taken.items() if some(lanes & defined))
        return run

    def _execute(self, inputs: Inputs) -> Run:
        """On fewer inputs, if its memory is large."""
        try:
            run = execute(self.function, inputs, fuel=self._fuel, reading=NATIVE)
        except TooLarge:
            if inputs.count == 1:
                raise
            return self._execute(inputs.take(np.arange(max(inputs.count // 8, 1))))
        if run.machine.has_memory and len(run.machine.memory.arena) > _MOST_BYTES:
            raise Unsupported("it may need more stack than a process has")
        return run

    @property
    def is_live(self) -> bool:
        return any(run.live for run, _ in self.runs)

    @property
    def doubts(self) -> str:
        return "; ".join(self._doubts)

    def gaps(self) -> str:
        """The code that ran on no defined input, unless there are no other inputs."""
        if self.is_complete or len(self.function.blocks) == 1:
            return ""
        coverage = Coverage(self.function, self._taken, set())
        coverage.excuse_dead_ends(len(coverage.missed))
        return coverage.gaps()

    def evidence(self, judged: int) -> Evidence:
        run = sum(after.parent is self.function for after in {after for _, after in self._taken})
        return Evidence(False, len(self.function.blocks), run, self.tried, judged)


def _judged(run: Run) -> Array:
    """The lanes that return, or end in an outside call that does not. A trap would end the process."""
    judged = run.defined
    if Ending.EXITED in run.ending.tobytes():
        symbols, doubtful = run.function.module.symbols, run.machine.doubtful
        for call in run.calls:
            if "noreturn" in getattr(symbols.get(call.name), "attributes", ()):
                exited = call.mask & (run.ending == Ending.EXITED.value)
                judged = judged | (exited if doubtful is None else exited & ~doubtful)
    return judged


def _addresses(inputs: Inputs) -> dict[str, int]:
    return {memory.name[1:]: memory.address for memory in inputs.objects if memory.name[0] == "@"}


def _leave_open_unplaced(inputs: Inputs) -> None:
    """The linker puts functions and other globals where it likes."""
    survey, placed = inputs.survey, _addresses(inputs)
    survey.shared = {name: place for name, place in survey.shared.items() if name in placed}
    survey.given_symbols = []


def _some_at_start(inputs: Inputs, every_lane: bool = False) -> Inputs:
    """On some lanes, globals hold their initializers: but for addresses that the linker chooses."""
    if not any(each.initializer is not None for each in inputs.survey.input_variables(whole_program=False)):
        return inputs
    inputs = inputs.take(np.arange(inputs.count))
    _leave_open_unplaced(inputs)
    starting = replace(inputs)
    starting.at_start = inputs.everywhere if every_lane else inputs.seeds % 4 == 1
    m = Machine(inputs.function.module, Course(0).handlers, starting, Tracked(), LOOSEST)
    m.state(Symbols).start_globals(Values(m))
    found = m.memory.arena[: len(inputs.image)]
    inputs.image[:] = np.where(found & (cells.PRIVATE_POINTER | cells.UNINITIALISED) != 0, inputs.image, found)
    return inputs
