"""Does a target refine its source?

The lanes come first: they test many inputs at once, and all if there are few. A solver gets what is left. A failure
is confirmed on its one input alone.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from irfuzz import ir
from irfuzz.check.outcome import NO_EVIDENCE, Evidence, Kind, Need, Status
from irfuzz.check.refinement import provable, rare_runs
from irfuzz.check.refinement.deciding import WORK, Decider
from irfuzz.check.refinement.evidence import Account, Coverage
from irfuzz.check.refinement.explain import explain
from irfuzz.check.refinement.search.steering import Steering
from irfuzz.check.refinement.trial import Trial, attempt, shown_by
from irfuzz.interpret import Ending, Inputs, Unsupported, Witness, inputs_of, make_inputs, scaling, witness_of
from irfuzz.interpret.control import DEFAULT_FUEL
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.state.reading import LANGREF
from irfuzz.interpret.values.lanes import Array, Scalable, TooLarge, every, leaves, some

LANES = 256
THOROUGH_LANES = 2048
_THOROUGH_FUEL, _LAST_RESORT_FUEL = 12_000, 1_000_000
_ALL_16_BIT_INPUTS = 100_000  # with poison as one more value of each argument
_CANDIDATES = 4
_SHORT_RUN = 1500  # instructions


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
    needs: tuple[Need, ...] = ()
    evidence: Evidence = NO_EVIDENCE
    set_aside: bool = False
    work: float = 0  # that the solver did
    steps: int = 0  # instructions, in the longest run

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
    if not len(chosen := np.flatnonzero(lanes)):
        return []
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
    def __init__(self, source: ir.Function, target: ir.Function, thorough: bool, work: float) -> None:
        self.decider = Decider(source, target, work)
        self.source, self.target, self.thorough = source, target, thorough
        self.trials: list[Trial] = []  # those of the search aside
        self.account = Account(source, target)
        self.fuel = _THOROUGH_FUEL if thorough else DEFAULT_FUEL
        self.lane_limit = 1 << 30
        self._replayed: Inputs | None = None  # those of a lone hint, whose trial needs no confirming

    def _inputs(self, lanes: int, seed: int, exhaustive_up_to: int = 0) -> Inputs:
        return make_inputs((self.source, self.target), lanes, seed, exhaustive_up_to=exhaustive_up_to)

    def _rounds(self, hints: Sequence[Witness]) -> Iterator[Inputs]:
        if hints:
            usual, self.fuel = self.fuel, rare_runs.fuel_for(hints, self.fuel)
            given = inputs_of(hints, (self.source, self.target))
            self._replayed = given if len(hints) == 1 and not self.thorough else None
            yield given
            self.fuel = usual
        yield (first := self._inputs(LANES, 0, LANES + LANES // 4))
        if self.thorough and first.complete is None:
            is_cheap = self.trials[-1].source.course.fuel > self.fuel - 1000 and self.lane_limit > LANES
            self.lane_limit = self.lane_limit if is_cheap else min(self.lane_limit, LANES)
            lanes = THOROUGH_LANES if is_cheap and not first.objects else LANES
            usual = self.fuel
            if first.objects and self.account.judged:  # long runs have had their turn, and the search has more
                self.fuel = usual if is_cheap else DEFAULT_FUEL // 2
            yield (second := self._inputs(lanes, 1, _ALL_16_BIT_INPUTS * is_cheap))
            self.fuel = usual
            if second.complete is None and is_cheap:
                yield self._inputs(lanes, 2)
                if first.objects:
                    yield self._inputs(LANES, 3)

    def _rare_runs(self, first: Trial) -> Iterator[Inputs]:
        if inputs := rare_runs.after_earlier_calls(self.source, self.target, first.inputs):
            yield inputs
        if inputs := rare_runs.with_failed_allocations(first):
            yield inputs
        if found := rare_runs.long_loops(self.source, self.target, self.trials):
            self.fuel = max(self.fuel, found[1])
            yield found[0]

    def _long_runs(self) -> Iterator[Inputs]:
        if any(some(trial.source.ending == Ending.OUT_OF_FUEL.value) for trial in self.trials):
            self.fuel = _LAST_RESORT_FUEL // (10 if self.source.args else 1)
            yield self._inputs(16 if self.source.args else 1, 5)

    def _attempt(self, inputs: Inputs) -> Trial:
        while True:
            if inputs.count > self.lane_limit:
                inputs = inputs.take(np.arange(self.lane_limit))
            try:
                self.trials.append(attempt(self.source, self.target, inputs, self.fuel))
                return self.trials[-1]
            except TooLarge:
                self.lane_limit = max(inputs.count // 8, 1)

    def _searches(self, first: Trial) -> Iterator[Trial]:
        if self.account.complete is None:
            yield from Steering(self.source, self.target, first.inputs, self.account).trials()
        yield from map(self._attempt, self._rare_runs(first) if self.account.has_compared else self._long_runs())

    def verdict(self, hints: Sequence[Witness]) -> Verdict:
        if hints and not self.thorough:
            self.fuel = rare_runs.fuel_near(hints, self.fuel)
        plain = [hint for hint in hints if not hint.has_undef]  # the lanes alone cannot judge the others
        if failure := self._first_failure(map(self._attempt, self._rounds(plain))):
            return failure
        first = self.trials[bool(plain)]
        decided: Witness | bool = False
        suspects = [hint for hint in hints if hint.by_solver or hint.has_undef]
        if self.thorough or hints:
            opening = self.trials[0]
            suspects += [
                witness_of(opening.inputs, lane) for lane in _simplest(opening.inputs, opening.up_to_layout)[:1]
            ]
        if failure := next(filter(None, map(self._confirmed, suspects)), None):
            return failure
        is_closed = bool(self.decider.work) and provable.is_closed(self.source, self.target, first.inputs)
        if is_closed:
            decided = self.decider.settle(first.inputs.take(np.array([0])), self._is_exhausted(), self._is_short())
        if self.thorough and decided is not True and (failure := self._first_failure(self._searches(first))):
            return failure
        if self.decider.work and not is_closed:
            decided = self._look_near(first)
        if isinstance(decided, Witness) and (failure := self._confirmed(decided)):
            return failure
        return self._clean(decided is True, unconfirmed=isinstance(decided, Witness))

    def _first_failure(self, trials: Iterator[Trial]) -> Verdict | None:
        for trial in trials:
            # The solver starts from the first trial that judges an input, or failing that from the first of all.
            is_idle = not some(trial.agreeing) and trial not in self.trials[:2]
            is_spare = (is_idle or bool(self.account.taken)) and trial.inputs.complete is None
            self.account.add(trial)
            if trial.differences and (failure := self._failure(trial)):
                return failure
            if is_spare:
                trial.lighten()
        return None

    def _failure(self, trial: Trial) -> Verdict | None:
        if some(wrong := trial.unexplained):
            rarer = wrong & ~trial.smeared  # so that the commonest miscompile hides no other
            for lane in _simplest(trial.inputs, next(filter(some, (rarer & ~trial.only_racing, rarer, wrong)))):
                if found := self._confirmed(
                    witness_of(trial.inputs, lane), trial if trial.inputs is self._replayed else None
                ):
                    return found
        return None

    @property
    def steps(self) -> int:
        runs = [run for trial in self.trials for run in (trial.source, trial.target) if run]
        return max((run.course.fuel_given - run.course.fuel for run in runs), default=0)

    def _is_short(self) -> bool:
        return self.steps < _SHORT_RUN

    def _look_near(self, first: Trial) -> Witness | bool:
        """For a pair that cannot be proved: an input that should refute it, or False."""
        source, target = self.source, self.target
        self.decider.obstacle = "it has pointer arguments, globals or outside calls"
        trial = next((trial for trial in self.trials if some(trial.agreeing)), first)
        starts = [(trial.agreeing, False)] if source.args or provable.leaves_choices(target) else []
        if provable.leaves_choices(source):
            starts[:0] = [(trial.excused, False)]
        if provable.undef_may_matter(source, target):
            starts.append((trial.agreeing, True))
        for lanes, undef in starts if self._is_short() else ():
            for lane in _simplest(trial.inputs, lanes)[:1]:
                if found := self.decider.look_near(trial.inputs.take(np.array([lane])), undef):
                    return found
        return False

    def _is_exhausted(self) -> bool:
        """Whether the lanes had every input, and no choice could have changed what they showed."""
        whole = next((trial for trial in self.trials if trial.inputs.complete is not None), None)
        return whole is not None and not some(
            Trial(whole.source, self.target, choices=Tracked(), reading=LANGREF).unsettled
        )

    def _confirmed(self, witness: Witness, its_trial: Trial | None = None) -> Verdict | None:
        source, target = self.source, self.target
        if (found := shown_by(its_trial) if its_trial else self.decider.confirm(witness, self.fuel)) is None:
            return None
        witness = replace(witness, steps=found.steps)
        kind = Kind.LEAK if found.symptom is Symptom.LEAK else Kind.MISCOMPILE
        verdict = Verdict(Status.FAILED, f"{found.symptom}: {found.detail}", kind, witness, live=True, site=found.site)
        verdict.elaborate = lambda: explain(source, target, witness).text
        verdict.symptom, verdict.between_nans = found.symptom, found.in_nans
        verdict.needs = (Need.UNDEF_ARGUMENT,) if witness.has_undef else ()
        verdict.evidence = self._evidence(self.account.coverage(), False)
        return verdict

    def _may_not_end(self) -> bool:
        """Lanes share their fuel, so one that starved is run again alone."""
        if not self.thorough or self.account.starved is None:
            return False
        return some(attempt(self.source, self.target, self.account.starved, _THOROUGH_FUEL).starving)

    def _evidence(self, coverage: Sequence[Coverage], proved: bool) -> Evidence:
        blocks, run = len(self.source.blocks) + len(self.target.blocks), sum(len(side.run) for side in coverage)
        return Evidence(proved, blocks, run, self.account.inputs, self.account.judged)

    def _clean(self, proved: bool, unconfirmed: bool) -> Verdict:
        account, coverage = self.account, self.account.coverage()
        verdict = Verdict(Status.OK, "proved", live=account.is_live, evidence=self._evidence(coverage, proved))
        if proved:
            return verdict
        shortfalls = account.shortfalls(coverage)
        shortfalls += ["the lanes do not confirm a difference that the solver sees"] * unconfirmed
        shortfalls += ["the target may never end on an input where the source does"] * self._may_not_end()
        is_vacuous = account.complete is not None and every(account.complete.vacuous)
        is_judged = bool(account.taken)
        if not is_judged and not is_vacuous:
            verdict.status, verdict.summary = Status.INCONCLUSIVE, account.doubts()
        elif shortfalls and self.thorough and provable.is_identical(self.source, self.target):
            verdict.summary, verdict.evidence = "proved: the two are the same code", self._evidence(coverage, True)
        else:
            verdict.status, verdict.summary = Status.PARTIAL if shortfalls else Status.OK, ""
            verdict.set_aside = account.has_set_aside or unconfirmed
            obstacle = self.decider.obstacle and f", as {self.decider.obstacle}"
            verdict.elaborate = lambda: "; ".join(
                [*shortfalls, f"tested, not proved{obstacle}", account.inputs_tried()]
            )
        return verdict


@np.errstate(all="ignore")
def refines(
    source: ir.Function,
    target: ir.Function,
    *,
    thorough: bool = False,
    hints: Sequence[Witness] = (),
    work: float | None = None,
) -> Verdict:
    """`hints` are inputs to try first. `thorough` tries thousands more, and searches for rare paths.

    The solver may do `work`. By default it is asked if the check is thorough, or a hint came from it.
    """
    if not _same_signature(source.signature, target.signature):
        return Verdict(Status.UNSUPPORTED, f"the type changes from {source.signature} to {target.signature}")
    if work is None:
        work = WORK if thorough or any(hint.by_solver for hint in hints) else 0
    return _examine(source, target, thorough, hints, work, is_scaled=False)


def _at_each_vscale(
    source: ir.Function, target: ir.Function, thorough: bool, hints: Sequence[Witness], work: float
) -> Verdict:
    vscales = sorted(scaling.vscales(source), key=lambda each: all(hint.vscale != each for hint in hints))
    verdicts, hints = [], [replace(hint, vscale=0) for hint in hints]
    for vscale in vscales:
        try:
            mine, theirs = scaling.at_vscale((source, target), vscale)
        except Unsupported as unsupported:
            return Verdict(Status.UNSUPPORTED, str(unsupported))
        verdicts.append(verdict := _examine(mine, theirs, thorough, hints, work / len(vscales), is_scaled=True))
        verdict.work = sum(each.work for each in verdicts[-2:])
        if verdict.witness is not None:
            witness = verdict.witness = replace(verdict.witness, vscale=vscale)
            verdict.elaborate = lambda: explain(source, target, witness).text  # noqa: B023
            return verdict
    worst = max(verdicts, key=lambda each: (list(Status).index(each.status), not each.evidence.proved))
    if worst.status is Status.UNSUPPORTED or scaling.is_only_vscale(source, vscales[0]):
        return worst
    detail = lambda: f"only at vscale {', '.join(map(str, vscales))}: {worst.detail}"  # noqa: E731
    evidence, summary = worst.evidence._replace(proved=False), "" if worst.evidence.proved else worst.summary
    return replace(worst, summary=summary, elaborate=detail, evidence=evidence, work=verdicts[-1].work)


def _examine(
    source: ir.Function, target: ir.Function, thorough: bool, hints: Sequence[Witness], work: float, is_scaled: bool
) -> Verdict:
    examination = _Examination(source, target, thorough, work)
    try:
        verdict = examination.verdict(hints)
    except Unsupported as unsupported:
        if isinstance(unsupported, Scalable) and not is_scaled:
            return _at_each_vscale(source, target, thorough, hints, work)
        verdict = Verdict(Status.UNSUPPORTED, str(unsupported))
    if verdict.witness and any(hint.by_solver for hint in hints):  # so that a smaller function gets the solver too
        verdict.witness = replace(verdict.witness, by_solver=True)
    verdict.work, verdict.steps = examination.decider.spent, examination.steps
    return verdict


@np.errstate(all="ignore")
def first_failing(source: ir.Function, target: ir.Function, witnesses: Sequence[Witness]) -> Witness | None:
    """The first of the inputs that shows that the target does not refine the source."""
    if not witnesses or not _same_signature(source.signature, target.signature):
        return None
    try:
        source, target = scaling.at_vscale((source, target), witnesses[0].vscale)
        fuel = rare_runs.fuel_for(witnesses, _THOROUGH_FUEL)
        trial = attempt(source, target, inputs_of(witnesses, (source, target)), fuel)
        wrong = trial.wrong | trial.up_to_layout
        suspects = [
            each
            for each, is_wrong in zip(witnesses, np.broadcast_to(wrong, len(witnesses)), strict=True)
            if is_wrong or each.by_solver
        ]
        decider = Decider(source, target, WORK)
        return next((each for each in suspects if decider.confirm(each, fuel)), None)
    except Unsupported:
        return None
