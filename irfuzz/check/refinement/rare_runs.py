"""Rounds of a thorough check for what the usual inputs leave out: earlier calls, failed allocations and long loops."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.trial import Trial
from irfuzz.interpret import Ending, Inputs, Witness, make_inputs
from irfuzz.interpret.calls.library import FAILURE_SHIFT, Heap
from irfuzz.interpret.inputs.history import earlier_calls
from irfuzz.interpret.values.lanes import U64, Array, Lanes, some

_LANES = 64
_FAILURES = np.array([1, 2, 4, 8, 15], U64)
_LONG_LANES = 8
_LONGEST = 1 << 16  # iterations
_MOST_LONG_FUEL = 400_000
_SPARE_FUEL = 150
_LONG_RUN = 1 << 41  # in a lane's seed, so that its witness gets the fuel again


def fuel_for(witnesses: Sequence[Witness], usual: int) -> int:
    return _MOST_LONG_FUEL if any(each.seed & _LONG_RUN for each in witnesses) else usual


def fuel_near(witnesses: Sequence[Witness], most: int) -> int:
    """For other inputs that fail as these do. Reduction makes many loops endless, and each burns all its fuel."""
    return min(_SPARE_FUEL + 4 * max(each.steps or most for each in witnesses), most)


def after_earlier_calls(source: ir.Function, target: ir.Function, first: Inputs) -> Inputs | None:
    symbols = [named[0] for named in first.survey.symbols.values()]
    if not earlier_calls((source, target), symbols):
        return None
    return make_inputs((source, target), 4 * _LANES, 6, earlier=True)


def with_failed_allocations(trial: Trial) -> Inputs | None:
    """The inputs on which the target allocated, with some of the first allocations giving null."""
    heap = trial.target and trial.target.machine.states.get(Heap)
    if not heap or not some(allocating := trial.compared & (heap.allocations != 0)):
        return None
    inputs = trial.inputs.take(np.repeat(np.flatnonzero(allocating)[: _LANES // 2], len(_FAILURES)))
    inputs.seeds = inputs.seeds | np.resize(_FAILURES, inputs.count) << U64(FAILURE_SHIFT)
    return inputs


def _landmark(source: ir.Function, target: ir.Function) -> int:
    """The largest count at which the target may do something new: a constant or a width that the source lacks."""

    def counts(function: ir.Function) -> set[int]:
        values = [value for inst in function.instructions() for value in (inst, *inst.operands)]
        widths = {1 << value.type.width for value in values if isinstance(value.type, ir.IntType)}
        return widths | {abs(value.signed) for value in values if isinstance(value, ir.ConstantInt)}

    return max((count for count in counts(target) - counts(source) if count <= _LONGEST), default=0)


def _largest_argument(inputs: Inputs) -> Array:
    largest = np.zeros(inputs.count, U64)
    for arg, value in zip(inputs.function.args, inputs.args, strict=True):
        if isinstance(arg.type, ir.IntType) and 8 < arg.type.width <= 64 and isinstance(value, Lanes):
            largest = np.maximum(largest, value.bits)
    return largest


def long_loops(source: ir.Function, target: ir.Function, trials: Sequence[Trial]) -> tuple[Inputs, int] | None:
    """Inputs that ran out of fuel with an argument just past the landmark, and the fuel that they may need."""
    starved = [(trial.inputs, trial.source.ending == Ending.OUT_OF_FUEL.value) for trial in trials]
    if not any(some(lanes) for _, lanes in starved) or (landmark := _landmark(source, target)) < 256:
        return None
    fuel = min((landmark + landmark // 8) * source.instruction_count, _MOST_LONG_FUEL)
    for inputs, lanes in starved:
        largest = _largest_argument(inputs)
        if some(lanes := lanes & (largest >= landmark) & (largest <= landmark + landmark // 8)):
            chosen = np.flatnonzero(lanes)
            taken = inputs.take(chosen[np.unique(largest[chosen], return_index=True)[1][:_LONG_LANES]])
            taken.seeds = taken.seeds | U64(_LONG_RUN)
            return taken, fuel
    return None
