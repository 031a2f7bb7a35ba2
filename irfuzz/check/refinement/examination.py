"""Does a target refine its source? Tested on many inputs at once; a failure is confirmed on its one input alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from irfuzz import ir
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.refinement.explain import explain
from irfuzz.check.refinement.steering import Comparisons, Steering
from irfuzz.check.refinement.trial import Trial, attempt, confirm
from irfuzz.interpret import Ending, Inputs, Unsupported, Witness, inputs_of, make_inputs, witness_of
from irfuzz.interpret.inputs.objects import DEFAULT_CAPACITY
from irfuzz.interpret.run import DEFAULT_FUEL
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.values.lanes import Array, TooLarge, every, leaves, some

LANES = 256
THOROUGH_LANES = 2048
_THOROUGH_FUEL, _LAST_RESORT_FUEL = 12_000, 1_000_000
_ALL_16_BIT_INPUTS = 100_000  # with poison as one more value of each argument
_SEARCH_ROUNDS = 24
_CANDIDATES = 4


@dataclass(slots=True)
class Verdict:
    """`live` says that the source had a defined, non-poison run."""

    status: Status
    summary: str = ""
    kind: Kind | None = None
    witness: Witness | None = None
    live: bool | None = None
    elaborate: Callable[[], str] | None = None
    site: str = ""
    symptom: Symptom | None = None
    between_nans: bool = False

    @property
    def word(self) -> str:
        return str(self.kind or self.status)

    @property
    def detail(self) -> str:
        return self.elaborate() if self.elaborate else self.summary


@lru_cache(1 << 12)  # a struct may hold another many times over
def _same_shape(a: ir.Type, b: ir.Type) -> bool:
    """Named structs of two modules are different objects, and a pass may rename them."""
    if isinstance(a, ir.StructType) and isinstance(b, ir.StructType):
        return len(a.fields) == len(b.fields) and all(map(_same_shape, a.fields, b.fields))
    if isinstance(a, ir.ArrayType) and isinstance(b, ir.ArrayType):
        return a.count == b.count and _same_shape(a.element, b.element)
    return a is b


def _same_signature(a: ir.FunctionType, b: ir.FunctionType) -> bool:
    mine, theirs = (a.result, *a.params), (b.result, *b.params)
    return a is b or (len(mine) == len(theirs) and all(map(_same_shape, mine, theirs)))


def _simplest(inputs: Inputs, lanes: Array) -> list[int]:
    """A few of the lanes, those with the plainest arguments first."""
    chosen = np.flatnonzero(lanes)
    cost = np.zeros(len(chosen))
    for arg, value in zip(inputs.function.args, inputs.args, strict=True):
        for type, leaf in leaves(arg.type, value):
            spread = leaf.spread(inputs.count)
            bits = spread.bits[..., chosen]
            if isinstance(type.scalar, ir.IntType) and type.scalar.width <= 64:
                cost += np.log2(np.minimum(bits, type.scalar.mask - bits + 1.5) + 1.0).reshape(-1, len(chosen)).sum(0)
            if spread.poison is not None:
                cost += 100 * spread.poison[..., chosen].reshape(-1, len(chosen)).sum(0)
    for given in inputs.objects:
        cost += 8.0 * (given.size[chosen] != given.capacity) + 8.0 * ~given.writable[chosen]
    return chosen[np.argsort(cost, kind="stable")[:_CANDIDATES]].tolist()  # type: ignore[no-any-return]


class _Examination:
    def __init__(self, source: ir.Function, target: ir.Function, thorough: bool) -> None:
        self.source, self.target, self.thorough = source, target, thorough
        self.trials: list[Trial] = []
        self.fuel = _THOROUGH_FUEL if thorough else DEFAULT_FUEL
        self.lane_limit = 1 << 30
        self.steering = Steering() if thorough else None

    def _inputs(self, lanes: int, seed: int, exhaustive_up_to: int = 0, capacity: int = DEFAULT_CAPACITY) -> Inputs:
        return make_inputs(
            (self.source, self.target), lanes, seed, exhaustive_up_to=exhaustive_up_to, capacity=capacity
        )

    def _rounds(self, hints: Sequence[Witness]) -> Iterator[Inputs]:
        if hints:
            yield inputs_of(hints, (self.source, self.target))
        yield (first := self._inputs(LANES, 0, LANES + LANES // 4))
        if self.steering is not None and first.complete is None:
            is_cheap = self.trials[-1].source.course.fuel > self.fuel - 1000 and self.lane_limit > LANES
            self.lane_limit = self.lane_limit if is_cheap else min(self.lane_limit, LANES)
            lanes = THOROUGH_LANES if is_cheap and not first.objects else LANES
            yield (second := self._inputs(lanes, 1, _ALL_16_BIT_INPUTS * is_cheap))
            if second.complete is None and is_cheap:
                yield self._inputs(lanes, 2)
                if first.objects:
                    yield self._inputs(LANES, 3)
                    yield self._inputs(LANES // 4, 4, capacity=_reach(first))
            for _ in range(_SEARCH_ROUNDS if is_cheap else 2):
                if second.complete is not None or (aimed := self.steering.next_inputs()) is None:
                    break
                yield aimed
        if self.thorough and not any(some(trial.compared) for trial in self.trials):
            yield from self._long_runs()

    def _long_runs(self) -> Iterator[Inputs]:
        if any(some(trial.source.ending == Ending.OUT_OF_FUEL.value) for trial in self.trials):
            self.fuel = _LAST_RESORT_FUEL // (10 if self.source.args else 1)
            yield self._inputs(16 if self.source.args else 1, 5)

    def _attempt(self, inputs: Inputs) -> Trial:
        while True:
            if inputs.count > self.lane_limit:
                inputs = inputs.take(np.arange(self.lane_limit))
            try:
                return attempt(self.source, self.target, inputs, self.fuel, Comparisons if self.thorough else None)
            except TooLarge:
                self.lane_limit = max(inputs.count // 8, 1)

    def verdict(self, hints: Sequence[Witness]) -> Verdict:
        live = agreed = False
        for inputs in self._rounds(hints):
            trial = self._attempt(inputs)
            self.trials.append(trial)
            if (trial.differences or self.thorough) and (failure := self._failure(trial)):
                return failure
            if self.steering is not None:
                self.steering.learn((trial.source, trial.target))
            live = live or trial.source.live
            agreed = agreed or some(trial.agreeing) or (inputs.complete is not None and every(trial.vacuous))
        if agreed:
            return Verdict(Status.OK, live=live, elaborate=self._account)
        return Verdict(Status.INCONCLUSIVE, self._why_inconclusive(), live=live)

    def _failure(self, trial: Trial) -> Verdict | None:
        if some(trial.wrong):
            rarer = trial.wrong & ~trial.smeared  # so that the commonest miscompile hides no other
            for lane in _simplest(trial.inputs, rarer if some(rarer) else trial.wrong):
                if found := self._confirmed(witness_of(trial.inputs, lane)):
                    return found
        if self.thorough and len(self.trials) == 1 and (frozen := trial.tracked.frozen) is not None:
            for lane in self._open_mismatches(trial, frozen):
                if found := self._confirmed(witness_of(trial.inputs, lane)):
                    return found
        return None

    def _open_mismatches(self, trial: Trial, frozen: Array) -> list[int]:
        """A spread of the lanes on which only a freeze's freedom excuses the target."""
        lanes = np.flatnonzero(frozen & trial.compared)
        return lanes[:: len(lanes) // 8 + 1].tolist()  # type: ignore[no-any-return]

    def _confirmed(self, witness: Witness) -> Verdict | None:
        found = confirm(self.source, self.target, inputs_of([witness], (self.source, self.target)), self.fuel)
        if found is None:
            return None
        symptom, detail, site = found[:3]
        kind = Kind.LEAK if symptom is Symptom.LEAK else Kind.MISCOMPILE
        source, target = self.source, self.target
        return Verdict(
            Status.FAILED,
            f"{symptom}: {detail}",
            kind,
            witness,
            True,
            lambda: explain(source, target, witness).text,
            site,
            symptom,
            found.in_nans,
        )

    def _doubts(self) -> list[str]:
        runs = [run for trial in self.trials for run in (trial.source, trial.target) if run is not None]
        reasons = {doubt: None for run in runs for doubt in run.machine.doubts}
        if any(some(run.ending == Ending.OUT_OF_FUEL.value) for run in runs):
            reasons["the run was too long or too large"] = None
        return list(reasons)

    def _why_inconclusive(self) -> str:
        return "; ".join(self._doubts()) or (
            "only choices that the source may make explain the target"
            if any(some(trial.compared) for trial in self.trials)
            else "the source has UB on every input tried"
        )

    def _account(self) -> str:
        complete = next((trial for trial in self.trials if trial.inputs.complete is not None), None)
        counted = [(complete, complete.inputs.complete)] if complete else [(t, t.inputs.count) for t in self.trials]
        tried = sum(count or 0 for _, count in counted)
        vacuous = sum(int(trial.vacuous[:count].sum()) for trial, count in counted)
        agreeing = sum(int(np.broadcast_to(t.agreeing, t.inputs.count)[:count].sum()) for t, count in counted)
        parts = [f"all {tried:,} inputs tried" if complete else f"{tried:,} inputs tried, a sample"]
        if vacuous:
            parts.append(f"the source has UB on {'all' if vacuous == tried else f'{vacuous:,}'} of them")
        if unjudged := tried - vacuous - agreeing:
            parts.append(f"{unjudged:,} not judged ({self._why_inconclusive()})")
        runs = {"source": [t.source for t in self.trials], "target": [t.target for t in self.trials if t.target]}
        for side, function in (("source", self.source), ("target", self.target)):
            reached = set().union(*(run.course.reached for run in runs[side]))
            if missed := [block for block in function.blocks if block not in reached]:
                names = ir.local_names(function)
                listed = ", ".join(names[block] for block in missed[:10])
                parts.append(
                    f"never ran in the {side}: {listed}" + f" and {len(missed) - 10:,} more" * (len(missed) > 10)
                )
        return "; ".join(parts)


def _reach(inputs: Inputs) -> int:
    """An object size that the functions' constant offsets might need."""
    numbers = [each.value for each in inputs.survey.constants if isinstance(each, ir.ConstantInt)]
    return 8 * max([64, *(number for number in numbers if number < 1024)]) + DEFAULT_CAPACITY


@np.errstate(all="ignore")
def refines(
    source: ir.Function, target: ir.Function, *, thorough: bool = False, hints: Sequence[Witness] = ()
) -> Verdict:
    """`hints` are inputs to try first. `thorough` tries thousands more, and searches for rare paths."""
    if not _same_signature(source.signature, target.signature):
        return Verdict(Status.UNSUPPORTED, f"the type changes from {source.signature} to {target.signature}")
    try:
        return _Examination(source, target, thorough).verdict(hints)
    except Unsupported as unsupported:
        return Verdict(Status.UNSUPPORTED, str(unsupported))


@np.errstate(all="ignore")
def failing(source: ir.Function, target: ir.Function, witnesses: Sequence[Witness]) -> list[bool]:
    """Which of the inputs show that the target does not refine the source."""
    if not witnesses or not _same_signature(source.signature, target.signature):
        return [False] * len(witnesses)
    try:
        inputs = inputs_of(witnesses, (source, target))
        trial = attempt(source, target, inputs, _THOROUGH_FUEL)
        suspects = trial.wrong | (trial.tracked.frozen if trial.tracked.frozen is not None else False)
        return [
            bool(suspect) and confirm(source, target, inputs.take(np.array([lane])), _THOROUGH_FUEL) is not None
            for lane, suspect in enumerate(np.broadcast_to(suspects, len(witnesses)))
        ]
    except Unsupported:
        return [False] * len(witnesses)
