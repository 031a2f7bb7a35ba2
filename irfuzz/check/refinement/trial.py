"""Running source and target on one set of inputs, and finding a lane that no choice in the source explains."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.differences import Comparison
from irfuzz.interpret import Ending, Inputs, Run, execute
from irfuzz.interpret.calls.library import Heap
from irfuzz.interpret.run import Watcher, execute_target
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.difference import Difference, Symptom
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Observer
from irfuzz.interpret.state.reading import LOOSEST
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    Array,
    Lanes,
    Mask,
    TooLarge,
    by_lane,
    either,
    every,
    some,
)

_UB, _OUT_OF_FUEL, _LOOPS = (np.array(each, np.uint8) for each in (Ending.UB, Ending.OUT_OF_FUEL, Ending.LOOPS))
_COPIES = ("llvm.memcpy", "llvm.memmove", "memcpy", "memmove")
_SMEARED_COPY = "a block copy becomes a load, which spreads poison from some of its bytes to all"
_MAX_ENUMERATED_BITS = 10
_FAILURE_PATTERNS = (2**64 - 1, 1, 2, 4, 8, 2**64 - 2)


class _Smears(Observer):
    def __init__(self, m: Machine) -> None:
        self.lanes: Array = NO

    def loads(self, found: Array, value: Lanes, lanes: Mask) -> None:
        if value.poison is not None:
            self.lanes = self.lanes | (value.poison & by_lane(found & cells.POISON == 0) & lanes)


class Trial:
    """`compared` holds the lanes on which both ran to an end; `wrong` those of them that prove a difference."""

    def __init__(self, source: Run, target_function: ir.Function, watcher: Watcher | None = None) -> None:
        self.source, self.inputs = source, source.machine.inputs
        self.target: Run | None = None
        self.differences: list[Difference] = []
        self.compared: Mask = source.ending < _UB
        self.differing: Array = NO
        self.wrong: Array = NO
        if not some(self.compared):
            return
        lanes = None if every(self.compared) else self.compared
        target = self.target = execute_target(target_function, source, lanes, watcher)
        if target.ending.tobytes().translate(None, _CONCLUSIVE):
            self.compared = self.compared & ((target.ending < _OUT_OF_FUEL) | (target.ending == _LOOPS))
        for found in Comparison(source, target).differences():
            if some(lanes := found.lanes & self.compared):
                self.differences.append(found._replace(lanes=lanes))
                self.differing = self.differing | lanes
        if self.differences:
            doubtful = either(source.machine.doubtful, target.machine.doubtful)
            self.wrong = self.differing if doubtful is None else self.differing & ~doubtful

    @property
    def agreeing(self) -> Array:
        """The lanes on which the source was defined and the target was seen to refine it."""
        agreeing = self.compared & ~self.differing if self.differences else self.compared
        guessed = self.source.machine.guessed
        if guessed is None or self.target is None or some(agreeing & ~guessed):
            return agreeing if guessed is None else agreeing & ~guessed
        for found in Comparison(self.source, self.target, strict=True).differences():
            agreeing = agreeing & ~found.lanes
        return agreeing

    @property
    def smeared(self) -> Array:
        """The lanes on which a load in the target made more bytes poison than were."""
        if self.target is None or not self.target.machine.has_memory:
            return NO
        watched = execute_target(self.target.function, self.source, self.compared, _Smears).machine.observer
        assert isinstance(watched, _Smears)
        return watched.lanes

    @property
    def tracked(self) -> Tracked:
        choices = self.source.machine.choices
        assert isinstance(choices, Tracked)
        return choices

    @property
    def vacuous(self) -> Array:
        """The lanes on which the source surely has UB, so that anything refines it."""
        m = self.source.machine
        unsure = either(m.doubtful, m.guessed)
        return self.source.ending == _UB if unsure is None else (self.source.ending == _UB) & ~unsure


_CONCLUSIVE = bytes([Ending.RETURNED, Ending.UNWOUND, Ending.EXITED, Ending.UB])


def attempt(
    source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int, watcher: Watcher | None = None
) -> Trial:
    return Trial(execute(source, inputs, fuel=fuel, watcher=watcher), target, watcher)


class Refutation(NamedTuple):
    """`site` names the cause where the run itself shows it, whatever the code around."""

    symptom: Symptom
    detail: str
    site: str = ""
    in_poison: bool = False
    in_nans: bool = False
    loops: bool = False


def confirm(source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int) -> Refutation | None:
    """What goes wrong on inputs of one lane, if anything does whatever the source chooses."""
    trial = attempt(source, target, inputs, fuel)
    if trial.target is not None and some(trial.wrong):
        _, symptom, detail, in_poison, in_nans = trial.differences[0]
        ran = (inst for block in trial.source.course.reached for inst in block)
        copies = any(isinstance(inst, ir.Call) and inst.callee.name.startswith(_COPIES) for inst in ran)
        site = _SMEARED_COPY if copies and some(in_poison) and some(trial.smeared) else ""
        text, loops = detail if isinstance(detail, str) else detail(0), some(trial.target.ending == _LOOPS)
        found = Refutation(symptom, text, site, some(in_poison), some(in_nans), loops)
    elif _no_freeze_explains(trial):
        found = Refutation(Symptom.VALUE, "no value that the source's freeze could pick gives what the target does")
    else:
        return None
    return None if _failed_allocation_explains(trial) or _harsh_reading_explains(trial) else found


def _rerun(trial: Trial, inputs: Inputs | None = None, **how: Any) -> Trial:
    assert trial.target is not None
    source = execute(trial.source.function, inputs or trial.inputs, fuel=trial.source.course.fuel_given, **how)
    return Trial(source, trial.target.function)


def _failed_allocation_explains(trial: Trial) -> bool:
    """malloc may always give null, so a target may act as if it had. That excuses no UB of the source's."""

    def fail(pattern: int, m: Machine) -> None:
        m.state(Heap).failing = pattern

    heap = trial.source.machine.states.get(Heap)
    others = (_rerun(trial, prepare=partial(fail, p)) for p in _FAILURE_PATTERNS if heap and heap.blocks)
    return any(some(other.compared & ~other.wrong) for other in others)


def _harsh_reading_explains(trial: Trial) -> bool:
    """A finding must also hold if struct padding, and a pun between pointer and number, are poison."""
    harsh = LOOSEST._replace(puns_are_poison=True)
    return some(trial.wrong) and trial.source.machine.has_memory and not some(_rerun(trial, reading=harsh).wrong)


def _no_freeze_explains(trial: Trial) -> bool:
    """For one lane whose source froze a few narrow values: try every pick, and see that none fits."""
    sites = {s.inst: s for s in trial.tracked.freezes if s.inst and isinstance(s.inst.type.scalar, ir.IntType)}
    total = sum(site.w.width * (site.count or 1) for site in sites.values())
    if trial.target is None or not 0 < total <= _MAX_ENUMERATED_BITS:
        return False
    rest: Array = np.arange(1 << total, dtype=U64)
    choices = Tracked()
    for inst, (_, _, w, count, _) in sites.items():
        rows = [rest >> (w.width * index) & w.mask for index in range(count or 1)]
        choices.forced[inst], rest = np.stack(rows) if count else rows[0], rest >> (w.width * len(rows))
    try:
        return every(_rerun(trial, trial.inputs.take(np.zeros(len(rest), np.intp)), choices=choices).wrong)
    except TooLarge:
        return False
