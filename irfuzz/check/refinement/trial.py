"""Running source and target on one set of inputs, and finding a lane that no choice in the source explains."""

from __future__ import annotations

from functools import cached_property, partial, reduce
from typing import Any, NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement import layouts
from irfuzz.check.refinement.differences import Comparison, is_newly_speculatable
from irfuzz.interpret import Ending, Inputs, Run, execute
from irfuzz.interpret.calls import opaque
from irfuzz.interpret.calls.library import Heap
from irfuzz.interpret.inputs.witness import ENDLESS
from irfuzz.interpret.ops.pointers import is_private
from irfuzz.interpret.run import Watcher, execute_target
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.difference import Difference, Symptom
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Observer
from irfuzz.interpret.state.reading import LOOSEST
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import (
    NO,
    YES,
    Array,
    Lanes,
    Mask,
    by_lane,
    either,
    every,
    leaves,
    loose_lanes,
    some,
)

_UB, _LOOPS = (np.array(each, np.uint8) for each in (Ending.UB, Ending.LOOPS))
_COPIES = ("llvm.memcpy", "llvm.memmove", "memcpy", "memmove")
_SMEARED_COPY = "a block copy becomes a load, which spreads poison from some of its bytes to all"
_STALLED = "the source waits for ever in a loop that C, and Alive2, would take to end"
_NOT_SPECULATABLE = "a function that the source calls speculatable has undefined behaviour"
_FAILURE_PATTERNS = (0, 2**64 - 1, *range(1, 16), 2**64 - 2)


class _Smears(Observer):
    def __init__(self, m: Machine) -> None:
        self.lanes: Array = NO

    def loads(self, found: Array, value: Lanes, lanes: Mask) -> None:
        if value.poison is not None:
            self.lanes = self.lanes | (value.poison & by_lane(found & cells.POISON == 0) & lanes)


def _in_speculatable_callees(source: Run, target: Run) -> Array:
    """The lanes on which the target has UB where the source promised that there is none, on any arguments."""
    if not target.machine.violations:
        return NO
    functions = source.machine.inputs.survey.source_functions
    promised = [each for each in functions if "speculatable" in each.attributes and each is not source.function]
    names = {each.name for each in ir.reachable_symbols(promised)} - {source.function.name}
    found = (each for each in target.machine.violations if each.instruction and each.instruction.function.name in names)
    return reduce(either, [each.lanes for each in found], NO)


class Trial:
    """`compared` holds the lanes on which both ran to an end; `wrong` those of them that prove a difference."""

    def __init__(self, source: Run, target_function: ir.Function, **how: Any) -> None:
        self.source, self.inputs = source, source.machine.inputs
        self.target: Run | None = None
        self.differences: list[Difference] = []
        self.compared: Mask = source.ending < _UB
        if not self.inputs.is_symbolic and not every(self.compared):
            self.compared = self.compared | (source.ending == _LOOPS)
            if is_newly_speculatable(source.function, target_function):
                self.compared |= self.vacuous
        self.differing: Array = NO
        self.wrong: Array = NO
        if not some(self.compared):
            return
        # A target on terms must not depend on what the source picked.
        lanes = None if self.inputs.is_symbolic or every(self.compared) else self.compared
        target = self.target = execute_target(target_function, source, lanes, **how)
        if some(cut_short := target.ending > _UB):
            self.compared = self.compared & (~cut_short | (target.ending == _LOOPS))
        for found in Comparison(source, target).differences():
            if some(lanes := found.lanes & self.compared):
                self.differences.append(found._replace(lanes=lanes))
                self.differing = self.differing | lanes
        if self.differences:
            if (stalled := source.machine.stalled) is not None:
                source.machine.note_doubt(stalled & (target.ending < _UB), _STALLED)
            source.machine.note_doubt(_in_speculatable_callees(source, target), _NOT_SPECULATABLE)
            doubtful = either(source.machine.doubtful, target.machine.doubtful)
            self.wrong = self.differing if doubtful is None else self.differing & ~doubtful
            intrinsics = source.machine.states.get(opaque.Intrinsics)
            if intrinsics and intrinsics.callers and not intrinsics.withheld and some(self.wrong):
                self.wrong = self.wrong & self._rerun(prepare=opaque.withhold).wrong

    def lighten(self) -> None:
        """Afterwards the two runs can no longer be compared."""
        self.differences = []
        for run in filter(None, (self.source, self.target)):
            run.machine.drop_bytes()

    def _unlike(self) -> Array:
        """The lanes on which the two differ if no unspecified value excuses that."""
        found = Comparison(self.source, self.target, strict=True).differences() if self.target else ()
        return self.compared & reduce(either, [each.lanes for each in found], NO)

    @cached_property
    def agreeing(self) -> Array:
        """The lanes on which the source was defined and the target was seen to refine it."""
        agreeing = self.compared & ~self.differing if self.differences else self.compared
        guessed = self.source.machine.guessed
        return agreeing if guessed is None else agreeing & ~(guessed & self._unlike())

    @property
    def excused(self) -> Array:
        """The lanes on which some choice in the source may explain the target, or may not."""
        return self._unlike() & ~self.wrong

    @property
    def up_to_layout(self) -> Array:
        """The lanes on which other addresses for private objects may show a difference."""
        m = self.source.machine
        if self.target is not None and layouts.may_depend_on_layout(self.target):
            return self.compared & ~self.wrong
        return self.excused if m.has_memory and m.memory.hid_layout else NO

    @cached_property
    def unexplained(self) -> Array:
        """The wrong lanes that stay so if malloc gives null in the source, and if it is read as Alive2 reads it."""
        wrong = self.wrong
        if some(wrong) and self.source.machine.has_memory and not self.source.machine.choices.picks:
            wrong = wrong & self._rerun(reading=LOOSEST._replace(puns_are_poison=True)).wrong
            heap = self.source.machine.states.get(Heap)
            if heap and heap.blocks:
                wrong = self._unless_allocations_fail(wrong)
        elif Heap in self.source.machine.states:
            return NO
        return wrong

    def _unless_allocations_fail(self, wrong: Array) -> Array:
        """A failure is no excuse if the target allocates as often as the source, or lacks a block that is returned.

        UB after a failure is an excuse only where the target has a failure too.
        """
        assert self.target is not None
        heap, result = self.target.machine.state(Heap), self.source.result
        firm = (heap.allocations == self.source.machine.state(Heap).allocations) & (heap.failing == 0)
        if isinstance(self.source.function.return_type, ir.PointerType) and result is not None:
            firm |= (heap.allocations == 0) & is_private(result) & self.source.returned
        for pattern in _FAILURE_PATTERNS:
            if some(wrong & ~firm) and (pattern or some(heap.failing != 0)):
                other = self._rerun(prepare=partial(_fail_allocations, pattern))
                wrong = wrong & (other.wrong | firm | (~other.compared & (heap.failing == 0)))
        return wrong

    def _rerun(self, **how: Any) -> Trial:
        assert self.target is not None
        source = execute(self.source.function, self.inputs, fuel=self.source.course.fuel_given, **how)
        return Trial(source, self.target.function)

    @property
    def set_aside(self) -> Array:
        """The lanes with a difference that is neither shown to be wrong nor explained."""
        if self.agreeing is self.compared:
            return NO
        return self.compared & ~self.agreeing & ~(self.wrong & ~self.unexplained)

    @property
    def unsettled(self) -> Array:
        """If both sides tracked what they did not pick: the lanes that are not proved."""
        source, target = self.source, self.target
        unsure = either(source.machine.doubtful, either(source.machine.guessed, source.ending > _UB))
        if target is None:
            return unsure
        theirs = [self.differing, target.ending > _UB, target.machine.doubtful, target.machine.guessed]
        type = source.function.return_type
        for (_, a), (_, b) in zip(leaves(type, source.result), leaves(type, target.result), strict=False):
            if (is_open := loose_lanes(a, b)) is not None:
                theirs.append(by_lane(is_open if a.poison is None else is_open & ~a.poison))
        if source.machine.has_effects or target.machine.has_effects:
            theirs.append(YES)
        return unsure | (source.ending < _UB) & reduce(either, theirs)

    @property
    def is_determinate(self) -> bool:
        """Whether every lane ran to its end on both sides, by the only way that it could take."""
        runs = [self.source]
        if self.target is not None:
            runs.append(execute_target(self.target.function, self.source, self.compared, choices=Tracked()))
        if any(run.machine.doubts or some(run.ending == Ending.OUT_OF_FUEL.value) for run in runs):
            return False
        variables = [symbols[0] for symbols in self.inputs.survey.symbols.values()]
        return not any(isinstance(each, ir.GlobalVariable) and not each.is_constant for each in variables)

    @cached_property
    def smeared(self) -> Array:
        """The lanes on which a load in the target made more bytes poison than were."""
        if self.target is None or not self.target.machine.has_memory:
            return NO
        watched = execute_target(self.target.function, self.source, self.compared, watcher=_Smears).machine.observer
        assert isinstance(watched, _Smears)
        return watched.lanes

    @property
    def starving(self) -> Array:
        """The lanes on which the source came to an end, and the target ran out of fuel."""
        if self.target is None:
            return NO
        return self.source.defined & (self.target.ending == Ending.OUT_OF_FUEL.value)

    @property
    def only_racing(self) -> Array:
        """The lanes on which it takes another thread to show a difference."""
        others = [each.lanes for each in self.differences if each.symptom is not Symptom.RACE]
        return self.differing & ~reduce(either, others, NO)

    @property
    def vacuous(self) -> Array:
        """The lanes on which the source surely has UB, so that anything refines it."""
        m = self.source.machine
        unsure = either(m.doubtful, m.guessed)
        return self.source.ending == _UB if unsure is None else (self.source.ending == _UB) & ~unsure


def _fail_allocations(pattern: int, m: Machine) -> None:
    m.state(Heap).failing = pattern


def attempt(
    source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int, watcher: Watcher | None = None
) -> Trial:
    return Trial(execute(source, inputs, fuel=fuel, watcher=watcher), target, watcher=watcher)


class Refutation(NamedTuple):
    """`site` names the cause where the run itself shows it, whatever the code around.

    If it takes particular choices, which a trace does not make, `story` tells how each side ended, and then which.
    """

    symptom: Symptom
    detail: str
    site: str = ""
    in_poison: bool = False
    in_nans: bool = False
    story: tuple[str, ...] = ()
    steps: int = 0  # as a witness has them


def refutation_by(trial: Trial) -> Refutation:
    """What goes wrong on the first lane."""
    assert trial.target is not None
    _, symptom, detail, in_poison, in_nans = next(each for each in trial.differences if each.lanes[0])
    text = detail if isinstance(detail, str) else detail(0)
    return Refutation(symptom, text, "", some(in_poison), some(in_nans))


def _steps(trial: Trial) -> int:
    if trial.source.ending[0] == _LOOPS:
        return ENDLESS
    course = trial.source.course
    return 0 if trial.target and trial.target.ending[0] == _LOOPS else max(course.fuel_given - course.fuel, 0)


def confirm(source: ir.Function, target: ir.Function, inputs: Inputs, fuel: int) -> Refutation | None:
    """What goes wrong on inputs of one lane, if anything does whatever the source chooses."""
    return shown_by(attempt(source, target, inputs, fuel))


def shown_by(trial: Trial) -> Refutation | None:
    if not some(trial.unexplained):
        if trial.target is None or not some(trial.up_to_layout):
            return None
        placed = layouts.difference(trial.source, trial.target)
        return placed and Refutation(*placed)._replace(steps=_steps(trial))
    found = refutation_by(trial)._replace(steps=_steps(trial))
    is_copy_gone = trial.target is not None and _copies_run(trial.source) not in (0, _copies_run(trial.target))
    return found._replace(site=_SMEARED_COPY) if is_copy_gone and found.in_poison and some(trial.smeared) else found


def _copies_run(run: Run) -> int:
    blocks = {run.function.entry, *(after for _, after in run.course.taken)}
    return sum(isinstance(inst, ir.Call) and inst.callee.name.startswith(_COPIES) for block in blocks for inst in block)
