"""Running source and target on one set of inputs, and finding a lane that no choice in the source explains."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.differences import Comparison
from irfuzz.interpret import Ending, Inputs, Run, execute
from irfuzz.interpret.calls.library import Heap
from irfuzz.interpret.machine import Difference, Machine, Symptom, TooLarge
from irfuzz.interpret.run import execute_target
from irfuzz.interpret.values.lanes import NO, U64, Array, Mask, either, element_count, every, some, width_of

_UB, _OUT_OF_FUEL, _LOOPS = (np.array(each, np.uint8) for each in (Ending.UB, Ending.OUT_OF_FUEL, Ending.LOOPS))
_COPIES = ("llvm.memcpy", "llvm.memmove", "memcpy", "memmove")
_SMEARED_COPY = "a block copy becomes a load, which spreads poison from some of its bytes to all"
_MAX_ENUMERATED_BITS = 10
_FAILURE_PATTERNS = (2**64 - 1, 1, 2, 4, 8, 2**64 - 2)


class Trial:
    """`compared` holds the lanes on which both ran to an end; `wrong` those of them that prove a difference."""

    def __init__(self, source: Run, target_function: ir.Function, trace: bool = False, search: bool = False) -> None:
        self.source, self.inputs = source, source.machine.inputs
        self.target: Run | None = None
        self.differences: list[Difference] = []
        self.compared: Mask = source.ending < _UB
        self.differing: Array = NO
        self.wrong: Array = NO
        if not some(self.compared):
            return
        lanes = None if every(self.compared) else self.compared
        target = self.target = execute_target(target_function, source, lanes, trace, search)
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
        return NO if self.target is None or self.target.machine.smeared is None else self.target.machine.smeared

    @property
    def vacuous(self) -> Array:
        """The lanes on which the source surely has UB, so that anything refines it."""
        m = self.source.machine
        unsure = either(m.doubtful, m.guessed)
        return self.source.ending == _UB if unsure is None else (self.source.ending == _UB) & ~unsure


_CONCLUSIVE = bytes([Ending.RETURNED, Ending.UNWOUND, Ending.EXITED, Ending.UB])


def _record_comparisons(m: Machine) -> None:
    m.comparisons = {}


def attempt(
    source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int, trace: bool = False, search: bool = False
) -> Trial:
    run = execute(source, inputs, fuel=fuel, trace=trace, prepare=_record_comparisons if search else None)
    return Trial(run, target, trace, search)


class Proof(NamedTuple):
    """`site` names the cause where the run itself shows it, whatever the code around."""

    symptom: Symptom
    detail: str
    site: str


def confirm(source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int) -> Proof | None:
    """What goes wrong on inputs of one lane, if anything does whatever the source chooses."""
    trial = attempt(source, target, inputs, fuel)
    if some(trial.wrong):
        found = trial.differences[0]
        symptom, detail = found.symptom, found.detail if isinstance(found.detail, str) else found.detail(0)
    elif _no_freeze_explains(trial):
        symptom, detail = Symptom.VALUE, "no value that the source's freeze could pick gives what the target does"
    else:
        return None
    if _failed_allocation_explains(trial) or _harsh_reading_explains(trial):
        return None
    ran = (inst for block in trial.source.machine.reached for inst in block)
    copies = any(isinstance(inst, ir.Call) and inst.callee.name.startswith(_COPIES) for inst in ran)
    return Proof(symptom, detail, _SMEARED_COPY if copies and "poison" in detail and some(trial.smeared) else "")


def _rerun(trial: Trial, prepare: Callable[[Machine], None], inputs: Inputs | None = None) -> Trial:
    assert trial.target is not None
    source = execute(
        trial.source.function, inputs or trial.inputs, fuel=trial.source.machine.fuel_given, prepare=prepare
    )
    return Trial(source, trial.target.function)


def _failed_allocation_explains(trial: Trial) -> bool:
    """malloc may always give null, so a target may act as if it had. That excuses no UB of the source's."""

    def fail(pattern: int, m: Machine) -> None:
        m.state(Heap).failing = pattern

    heap = trial.source.machine.states.get(Heap)
    patterns = _FAILURE_PATTERNS if heap and heap.blocks else ()
    return any(some(other.compared & ~other.wrong) for other in (_rerun(trial, partial(fail, p)) for p in patterns))


def _harsh_reading_explains(trial: Trial) -> bool:
    """Alive2 takes struct padding, and a pun between pointer and number, for poison. A finding must hold either way."""

    def harsh(m: Machine) -> None:
        m.harsh = True

    return some(trial.wrong) and trial.source.machine.has_memory and not some(_rerun(trial, harsh).wrong)


def _no_freeze_explains(trial: Trial) -> bool:
    """For one lane whose source froze a few narrow values: try every pick, and see that none fits."""
    m = trial.source.machine
    numeric = [inst for inst in m.freezes if isinstance(inst.type.scalar, ir.IntType)]
    sizes = {inst: (m.widths[inst.type].width, element_count(inst.type)) for inst in numeric}
    total = sum(width * (count or 1) for width, count in sizes.values())
    if trial.target is None or not 0 < total <= _MAX_ENUMERATED_BITS:
        return False
    picks = np.arange(1 << total, dtype=U64)

    def force(chooser: Machine) -> None:
        rest: Array = picks
        for inst, (width, count) in sizes.items():
            rows = [rest >> (width * index) & width_of(width).mask for index in range(count or 1)]
            chooser.forced[inst], rest = np.stack(rows) if count else rows[0], rest >> (width * len(rows))

    try:
        return every(_rerun(trial, force, trial.inputs.take(np.zeros(len(picks), np.intp))).wrong)
    except TooLarge:
        return False
