"""One turn of the loop: bytes, functions, the pass and its checks, reduction. Every kind of worker runs this."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from irfuzz import ir
from irfuzz.campaign.coverage import coverage_of, reach_of
from irfuzz.campaign.engines.affected import Affected
from irfuzz.campaign.engines.byte_sources import BLIND_ENGINES, Decoder, derived_seed
from irfuzz.campaign.engines.libfuzzer import LibFuzzer
from irfuzz.campaign.guided.kept_cases import makers_of
from irfuzz.campaign.guided.messages import Brief
from irfuzz.campaign.learning.guide import Guide, Maker
from irfuzz.campaign.replay import Replayed, function_of, identify, replay
from irfuzz.campaign.store.finding import State, finding_id
from irfuzz.campaign.workers.jobs import BatchJob, InternalError, Interrupted, Job, ReplayJob, Result, Target
from irfuzz.check.cases import source_text
from irfuzz.check.outcome import Failure, Kind, Outcome
from irfuzz.check.ranking import needs_of
from irfuzz.check.splitting import examine_each
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.loading import SubjectOptions
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.errors import InputError
from irfuzz.ir.disposal import discard_modules_of
from irfuzz.process.watch import Limits
from irfuzz.reduce import Known, Triage, Triaged, unreduced
from irfuzz.reduce.cause import is_of_kind, signature, site
from irfuzz.reduce.descent import focused

if TYPE_CHECKING:
    from irfuzz.campaign.guided.surveyor import Surveyor

_WAITING_TOGETHER = 24
TRACE_LIMITS = Limits(seconds=1.0)


@dataclass
class JobRunner:
    """Once `hurried` is set, or after `most_reducing` CPU seconds, a reduction ends with its best so far.

    `root` is where a user's files were unpacked.
    """

    subjects: Mapping[str, Subject]
    targets: Sequence[Target]
    examples: Sequence[ir.Function]
    options: SubjectOptions
    seed: int
    first_failure_only: bool = False
    root: str = ""
    hurried: bool = False
    most_reducing: float = math.inf
    _fuzzers: dict[int, LibFuzzer] = field(default_factory=dict)
    _guides: dict[int, Guide] = field(default_factory=dict)
    _surveyors: dict[str, Surveyor] = field(default_factory=dict)
    _affected: dict[str, Affected] = field(default_factory=dict)

    def run(self, job: Job) -> Result:
        result = Result()
        started = _cpu_seconds()
        try:
            with _caught(result, "running a batch"):
                if isinstance(job, ReplayJob):
                    self._replay(job, result)
                else:
                    self._fuzz(job, result)
        except InputError as error:
            result.refusal = str(error)
        except Interrupted:
            result.was_abandoned = True
        result.counts.cpu_seconds += _cpu_seconds() - started
        return result

    def close(self) -> None:
        for fuzzer in self._fuzzers.values():
            fuzzer.close()
        for surveyor in self._surveyors.values():
            surveyor.close()

    def _replay(self, job: ReplayJob, result: Result) -> None:
        finding = job.finding
        subject = self.subjects[finding.pass_name]
        result.replayed = replay(finding, subject)
        if result.replayed.is_standing:
            return
        strangers = identify(finding, subject, result.replayed) if finding.is_reduced else []
        if result.replayed.failure is not None and not finding.is_reduced and finding.narrowed_pass == subject.name:
            self._triage(subject, Known(), [result.replayed.failure], 1, result)
        elif strangers:
            self._triage(subject, Known(), strangers, 1, result)
        elif result.replayed.failure is not None and job.is_excused:
            # The excuse is for one bug, and its reproducer may now fail from another.
            (outcome,) = subject.examine([function_of(finding.failure.source, finding.failure.function)], thorough=True)
            others = [each for each in outcome.failures if signature(each) != signature(finding.failure)]
            self._triage(subject, Known(), others, 1, result)
        elif result.replayed.state is State.FIXED and finding.state is not State.FIXED:
            # A fix that covers only the reduced case leaves the original failing, so it is not fixed until that ran.
            fixed, result.replayed = result.replayed, None
            try:
                original = function_of(finding.original, finding.original_function)
            except InputError as error:
                result.replayed = Replayed(State.NOT_REPLAYED, detail=f"its original cannot be read: {error}")
                return
            (outcome,) = subject.examine([original], thorough=True)
            result.replayed = fixed
            self._triage(subject, Known(), outcome.failures, 1, result)

    def _fuzz(self, batch: BatchJob, result: Result) -> None:
        target = self.targets[batch.target]
        subject = self.subjects[target.pass_name]
        functions = self._functions(batch, target, result) if batch.indices else []
        if not batch.remembers_proofs:
            subject.proved.clear()
        if batch.brief and not self.hurried:
            cases, scouts = self._survey(batch.brief, batch, target, functions, result)
        else:
            cases, scouts = _examine(_followed(subject) if target.is_followed else subject, functions, result), []
        result.reach = reach_of((outcome.trail for _, outcome in cases if outcome.trail), self.root)
        if target.learns:
            result.learnt = self._guides[batch.target].learn(cases)
        if subject.baseline and batch.stays_on_patch and not self.hurried:
            affected, seed = self._affected.setdefault(subject.name, Affected()), derived_seed(self.seed, -batch.number)
            affected.keep(cases, seed)
            with _caught(result, "mutating affected cases"):
                mutants = _examine(subject, affected.mutants(cases, target.strategy, seed), result)
                affected.keep(mutants, seed)
                cases, scouts = cases + mutants, scouts + [function for function, _ in mutants]
        for _, outcome in cases:
            result.counts.count(outcome)
        failures = [failure for _, outcome in cases for failure in outcome.failures]
        failures += _failing_again(subject, batch.waiting)
        if batch.ignore:
            heeded = [failure for failure in failures if batch.ignore.isdisjoint(needs_of(failure))]
            failures, result.counts.ignored = heeded, len(failures) - len(heeded)
        if not subject.options.fail_on_missed:
            failures = _with_few_losses(failures, batch)
        if self.first_failure_only:
            failures = sorted(failures, key=lambda failure: (_is_loss(failure), len(failure.source)))[:1]
        self._triage(subject, batch.known, failures, len(functions), result, batch.excused)
        result.triaged = result.triaged or Triaged()
        result.triaged.lesson.waiting -= len(batch.waiting)
        result.counts.set_aside -= len(batch.waiting)
        result.took_waiting = True
        if batch.wants_lines and not self.hurried:
            started = _cpu_seconds()
            trails = coverage_of(subject.python_function).sample(subject.exercise, functions, TRACE_LIMITS)
            result.reach = reach_of(trails, self.root)
            result.trace_seconds = _cpu_seconds() - started
        discard_modules_of(functions + scouts)

    def _functions(self, batch: BatchJob, target: Target, result: Result) -> list[ir.Function]:
        makers = self._makers(batch, target, result)
        try:
            module = ir.Module()
            return [make(name, module) for name, make in makers.items()]
        except Exception:  # the module may hold half a function
            functions = []
            for name, make in makers.items():
                with _caught(result, "generating", f"; strategy {target.label}, seed {self.seed}, case {name}\n"):
                    functions.append(make(name, None))
            return functions

    def _makers(self, batch: BatchJob, target: Target, result: Result) -> dict[str, Maker]:
        names, examples = [f"f{index}" for index in batch.indices], target.donors(self.examples)
        if target.learns:
            if batch.target not in self._guides:
                seed = derived_seed(self.seed, batch.indices.start)
                self._guides[batch.target] = Guide(target.strategy, self.subjects[target.pass_name], examples, seed)
            return self._guides[batch.target].draw(names)
        decoder = Decoder(target.strategy, examples)
        if target.engine in BLIND_ENGINES:
            drawn = BLIND_ENGINES[target.engine](self.seed, batch.indices, target.strategy)
            if batch.brief and (batch.brief.stored or batch.brief.donors):
                return makers_of(batch.brief, names, drawn, target.strategy)
        else:
            drawn = self._fuzzer(batch.target, decoder).draw(self.seed, batch, result)
        return {name: partial(decoder.decode, data) for name, data in zip(names, drawn, strict=False)}

    def _survey(
        self, brief: Brief, batch: BatchJob, target: Target, functions: list[ir.Function], result: Result
    ) -> tuple[list[tuple[ir.Function, Outcome]], list[ir.Function]]:
        """Examine and trace the functions. The cases gain some of the scouts, which are returned too."""
        from irfuzz.campaign.guided.surveyor import Surveyor  # its libraries are slow to load

        surveyor = self._surveyors.setdefault(target.pass_name, Surveyor(self.subjects[target.pass_name]))
        examine = partial(_examine, surveyor.tracing(brief), result=result)
        cases, scouts = examine(functions), list[ir.Function]()
        if not self.hurried:
            names = [f"f{index}" for index in batch.indices]
            decoder = Decoder(target.strategy, target.donors(self.examples))
            with _caught(result, "tracing"):
                result.survey, scouts = surveyor.survey(brief, names, cases, decoder, examine)
        return cases, scouts

    def _fuzzer(self, target: int, decoder: Decoder) -> LibFuzzer:
        if target not in self._fuzzers:
            subject = self.subjects[self.targets[target].pass_name]
            exercise = subject.exercise if subject.python_function else None
            edits = self.targets[target].may_stray
            self._fuzzers[target] = LibFuzzer(decoder, subject.python_function, exercise, TRACE_LIMITS, edits)
        return self._fuzzers[target]

    def _triage(
        self,
        subject: Subject,
        known: Known,
        failures: Sequence[Failure],
        cases: int,
        result: Result,
        excused: frozenset[str] = frozenset(),
    ) -> None:
        def is_excused(cause: str) -> bool:
            is_tolerated = is_of_kind(cause, Kind.MISSED_OPTIMIZATION) and not subject.options.fail_on_missed
            return is_tolerated or any(finding_id(subject.name, kind, cause) in excused for kind in Kind)

        def must_stop() -> bool:
            return self.hurried or _cpu_seconds() - started > self.most_reducing

        if not failures:
            return
        started = _cpu_seconds()
        try:
            with _caught(result, "reducing", failures[0].source):
                result.triaged = Triage(subject, known, is_excused).run(failures, cases, must_stop)
        finally:
            result.triaged = result.triaged or _untriaged(subject, failures)
            # A reduction that was cut short has an id that any like failure shares, so an excuse does not explain it.
            cut_short = (each for each in result.triaged.reduced if each.reproduced and not each.complete)
            unsure = (each for each in cut_short if not (site(each.failure) or each.failure.culprit))
            result.triaged.waiting += [each.original for each in unsure if is_excused(each.cause)]
            if not subject.options.fail_on_missed:
                result.triaged.waiting = [failure for failure in result.triaged.waiting if not _is_loss(failure)]
                result.triaged.lesson.waiting = len(result.triaged.waiting)
            result.counts.set_aside += len(result.triaged.waiting)
            result.reduce_seconds = _cpu_seconds() - started


def _is_loss(failure: Failure) -> bool:
    return failure.kind is Kind.MISSED_OPTIMIZATION


def _with_few_losses(failures: list[Failure], batch: BatchJob) -> list[Failure]:
    """Losses that fail no job must leave the time to bugs: the more are known, the fewer batches reduce one."""
    known = sum(is_of_kind(cause, Kind.MISSED_OPTIMIZATION) for cause in set(batch.known.so_far.causes.values()))
    losses = [failure for failure in failures if _is_loss(failure)] if batch.number % (1 + 2 * known) == 0 else []
    return [failure for failure in failures if not _is_loss(failure)] + losses[:1]


def _followed(subject: Subject) -> Subject:
    assert isinstance(subject, PythonSubject)
    return replace(subject, tracer=coverage_of(subject.python_function).tracer)


def _examine(subject: Subject, functions: list[ir.Function], result: Result) -> list[tuple[ir.Function, Outcome]]:
    cases = []
    for function, outcome in examine_each(subject, functions):
        if isinstance(outcome, Exception):
            result.errors.append(InternalError.of(outcome, "checking", source_text(function)))
            result.counts.errors += 1
        elif outcome.failures and (flaw := _flaw_in(function)):
            result.errors.append(InternalError.of(flaw, "generating", source_text(function)))
            result.counts.errors += 1
        else:
            cases.append((function, outcome))
    return cases


def _flaw_in(function: ir.Function) -> ir.VerifyError | None:
    """No pass is to blame for what it makes of invalid IR. Only the cases that fail are worth the time to verify."""
    try:
        ir.verify(ir.extract(function).module)
    except ir.VerifyError as error:
        return error
    return None


def _untriaged(subject: Subject, failures: Sequence[Failure]) -> Triaged:
    """When reduction breaks or is broken off, the smallest failure of each kind is kept as it is."""
    smallest = {failure.kind: failure for failure in sorted(failures, key=lambda failure: -len(failure.source))}
    waiting = [failure for failure in failures if failure is not smallest[failure.kind]]
    return Triaged([unreduced(failure, subject) for failure in smallest.values()], waiting=waiting)


def _failing_again(subject: Subject, waiting: Sequence[Failure]) -> list[Failure]:
    """What the pass does today with failures that had to wait, each tried on its own input."""
    found = [failure for failure in waiting if failure.is_of_batch]  # one function alone would pass, and prove nothing
    for kind in Kind:
        alike = [failure for failure in waiting if failure.kind is kind and not failure.is_of_batch]
        for group in (alike[start : start + _WAITING_TOGETHER] for start in range(0, len(alike), _WAITING_TOGETHER)):
            functions = [function_of(failure.source, failure.function) for failure in group]
            found += [each for outcome in focused(subject, group).examine(functions) for each in outcome.failures]
    return found


@contextmanager
def _caught(result: Result, doing: str, source: str = "") -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        result.errors.append(InternalError.of(error, doing, source))
        result.counts.errors += 1


def _cpu_seconds() -> float:
    """Of this process and of the children that it has waited for."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system
