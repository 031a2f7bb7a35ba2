"""From a failure as it was found to the smallest one that shows the same bug."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind, Need, Outcome
from irfuzz.check.ranking import needs_of, ranked
from irfuzz.check.subject import Subject
from irfuzz.reduce.cause import cause_of, shape_of, signature, site, variety
from irfuzz.reduce.descent import CHECK_EFFORT, Descent, focused, run_together
from irfuzz.reduce.draft import Original
from irfuzz.reduce.naming import name_canonically
from irfuzz.reduce.witness import with_simplest_witness

_NARROWING_ROUNDS = 12  # about what bisecting a pipeline costs
_CRASH_TRIES = 5  # memory that is corrupted, or never set, crashes a pass only now and then


@dataclass(slots=True)
class Reduced:
    """`failure` is what `pass_name` does to the reduced function, and `original` is the failure as it was found.

    `reproduced` is False if the failure did not come again every time, and `complete` if the reduction was cut short.
    `shape` is the `cause` that it would have without a culprit.
    `opt_command` runs the pass on standard input, if a program can.
    """

    failure: Failure
    original: Failure
    pass_name: str
    instructions: int
    cause: str
    reproduced: bool = True
    complete: bool = True
    opt_command: list[str] = field(default_factory=list)
    shape: str = ""


def unreduced(failure: Failure, subject: Subject) -> Reduced:
    """A failure kept as it is. A cause that no site or culprit tells must not pass for one that is known."""
    module = ir.parse(failure.source)
    instructions = sum(function.instruction_count for function in module.definitions)
    shape = signature(failure) + ("" if site(failure) else " (not fully reduced)")
    cause = cause_of(failure) if failure.culprit else shape
    command = subject.command_for(module)
    return Reduced(failure, failure, subject.name, instructions, cause, not failure.is_of_batch, False, command, shape)


def retries(failure: Failure, subject: Subject, module: ir.Module) -> Iterator[list[Outcome]]:
    """A failure's own function in its parsed source, or its whole batch, run as often as a crash may need to show."""
    functions = module.definitions if failure.is_of_batch else [module.function(failure.function)]
    subject = focused(subject, [failure])
    if failure.kind is Kind.CRASH:
        for _ in range(1 if subject.options.valgrind else _CRASH_TRIES):
            yield [case.outcome for case in subject.run(functions, thorough=True)]
    else:
        yield subject.examine(functions, thorough=True)


def _is_reliable(failure: Failure, subject: Subject) -> bool:
    tries = retries(failure, subject, ir.parse(failure.source))
    return all(any(each.kind is failure.kind for one in outcomes for each in one.failures) for outcomes in tries)


class Reduction:
    """One failure on its way down: search, narrow the pipeline, search again, and finish.

    It gains no need. If it has a culprit it keeps that, and then with `is_variant` also what the culprit rewrites.
    """

    def __init__(self, failure: Failure, subject: Subject, is_variant: bool = False) -> None:
        self.original = failure
        self._variety = variety(failure) if is_variant else frozenset()
        self.fuzzed = self.subject = subject
        self._first = ir.parse(failure.source).function(failure.function)
        self.search = Descent(self._first, failure, subject)
        self.search.admit = self._admit
        self.effort_of_one_case = self.search.size.instructions + CHECK_EFFORT

    @cached_property
    def _needs(self) -> set[Need]:
        return set(needs_of(self.original))

    def _admit(self, failure: Failure) -> Failure | None:
        if (needs := needs_of(failure)) and not self._needs.issuperset(needs):
            return None
        if self.original.culprit is None:
            return failure
        (failure,) = self.subject.blamed([failure])
        if cause_of(failure) != cause_of(self.original):
            return None
        return failure if not self._variety or frozenset() < variety(failure) <= self._variety else None

    def best_so_far(self) -> Reduced:
        """The result if the work ended now. It runs nothing."""
        return self._kept(self.search.failure, self.subject)

    def _kept(self, failure: Failure, subject: Subject) -> Reduced:
        return replace(unreduced(failure, subject), original=self.original)

    def narrow(self, stop: Callable[[], bool]) -> bool:
        """Move to a smaller pipeline that fails likewise, with the IR just before it. Says whether there was one."""
        earlier = self.search
        for subject, function in focused(self.subject, [earlier.failure]).narrow(earlier.function):
            if stop() or subject.name == self.subject.name:
                break
            (outcome,) = subject.examine([function])
            wanted = self.original.kind, earlier.failure.site
            if failure := next((each for each in outcome.failures if (each.kind, each.site) == wanted), None):
                self.subject, self.search = subject, Descent(function, failure, subject)
                self.search.effort, self.search.rounds = earlier.effort, earlier.rounds + _NARROWING_ROUNDS
                self.search.admit = self._admit
                return True
        return False

    def finish(self, is_hurried: bool = False) -> Reduced:
        """The ranked result. In a hurry the pass is not run again."""
        reduced = self.best_so_far() if is_hurried else self._examined()
        return replace(reduced, failure=ranked(reduced.failure, thorough=not is_hurried))

    def _examined(self) -> Reduced:
        """Name what is left, and examine it with every check. What does not fail again is kept as it was found."""
        if self.original.is_of_batch:
            return replace(self.best_so_far(), reproduced=_is_reliable(self.original, self.fuzzed))
        search = self.search
        named = Original(search.function).edited([name_canonically])
        # First without the input as a hint, which is how the generated tests will run it.
        attempts = [
            (named, focused(self.subject, [replace(search.failure, witness=None)])),
            (named, focused(self.subject, [search.failure])),
            (search.function, focused(self.subject, [search.failure])),
            (self._first, focused(self.fuzzed, [self.original])),
        ]
        for function, subject in attempts[: 1 if self.original.kind is Kind.HANG else 3] + attempts[3:]:
            (outcome,) = subject.examine([function], thorough=True)
            search.rounds += 1
            of_kind = [failure for failure in outcome.failures if failure.kind is self.original.kind]
            if of_kind:
                failure = max(of_kind, key=lambda each: signature(each) == signature(search.failure))
                failure = with_simplest_witness(failure)
                is_reduced = search.is_finished and function in (named, search.function)
                if self.original.culprit and (blamed := self._admit(failure)):
                    failure = blamed
                elif self.original.culprit:
                    continue
                elif is_reduced:
                    (failure,) = subject.blamed([failure])
                failure = subject.baseline.noting_an_old_bug(failure) if subject.baseline else failure
                kept = self._kept(failure, subject)
                if failure.kind is Kind.CRASH and not _is_reliable(failure, subject):
                    return replace(kept, reproduced=False)
                if not is_reduced:
                    return kept
                place = "" if site(failure) or subject.name == self.fuzzed.name else f" in {subject.name}"
                shape = shape_of(failure) + place
                return replace(kept, cause=cause_of(failure) if failure.culprit else shape, shape=shape, complete=True)
        return replace(self._kept(self.original, self.fuzzed), reproduced=False)


def reduce_together(
    reductions: Sequence[Reduction], stop: Callable[[], bool], on_round: Callable[[], None] = lambda: None
) -> None:
    """Search and narrow failures of one kind and subject, sharing each run of the pass until they narrow apart."""
    searches = [each.search for each in reductions if not each.original.is_of_batch]
    run_together(searches, reductions[0].subject, stop, on_round)
    for reduction in reductions:
        while reduction.search.is_finished and reduction.narrow(stop):
            run_together([reduction.search], reduction.subject, stop, on_round)


def reduce(
    failure: Failure,
    subject: Subject,
    *,
    on_progress: Callable[[Reduced], None] | None = None,
    stop: Callable[[], bool] = lambda: False,
) -> Reduced:
    """Reduce one failure. Once `stop()` is true, return the best so far at once.

    `on_progress` gets each smaller failure.
    """
    reduction = Reduction(failure, subject)
    reported = failure

    def report() -> None:
        nonlocal reported
        if on_progress and reduction.search.failure is not reported:
            reported = reduction.search.failure
            on_progress(reduction.best_so_far())

    reduce_together([reduction], stop, report)
    return reduction.finish(stop())
