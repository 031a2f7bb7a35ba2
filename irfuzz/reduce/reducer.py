"""From a failure as it was found to the smallest one that shows the same bug."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind, Subject
from irfuzz.reduce.cause import cause_of, signature
from irfuzz.reduce.draft import Original
from irfuzz.reduce.naming import name_canonically
from irfuzz.reduce.search import CHECK_EFFORT, Search, run_together
from irfuzz.reduce.witness import with_simplest_witness


@dataclass(slots=True)
class Reduced:
    """`failure` is what `pass_name` does to the reduced function, and `original` is the failure as it was found.

    `reproduced` is False if the failure did not come again, and `complete` if the reduction was cut short.
    """

    failure: Failure
    original: Failure
    pass_name: str
    instructions: int
    cause: str
    reproduced: bool = True
    complete: bool = True

    @property
    def rank(self) -> tuple[bool, int, int, str]:
        """Of two reproducers of one bug, the one of lower rank is kept."""
        return not (self.reproduced and self.complete), self.instructions, len(self.failure.source), self.failure.source


class Reduction:
    """One failure on its way down: search, narrow the pipeline, search again, and finish."""

    def __init__(self, failure: Failure, subject: Subject) -> None:
        self.original = failure
        self.fuzzed = self.subject = subject
        self.search = Search(ir.parse(failure.source).function(failure.function), failure, subject.batch_size)
        self._first = self.search.function
        self.effort_of_one_case = self.search.size.instructions + CHECK_EFFORT

    def best_so_far(self) -> Reduced:
        """The result if the work ended now. It runs nothing."""
        failure, size = self.search.failure, self.search.size.instructions
        return Reduced(failure, self.original, self.subject.name, size, _unfinished_cause(failure), complete=False)

    def narrow(self, stop: Callable[[], bool]) -> bool:
        """Move to a smaller pipeline that fails likewise, with the IR just before it. Says whether there was one."""
        narrower = getattr(self.subject, "narrow", None)
        for subject, function in narrower(self.search.function) if narrower else ():
            if stop():
                break
            (outcome,) = focused(subject, self.original.kind).examine([function])
            wanted = self.original.kind, self.search.failure.site
            if failure := next((each for each in outcome.failures if (each.kind, each.site) == wanted), None):
                earlier = self.search
                self.subject, self.search = subject, Search(ir.extract(function), failure, subject.batch_size)
                self.search.effort, self.search.rounds = earlier.effort, earlier.rounds + _NARROWING_ROUNDS
                return True
        return False

    def finish(self) -> Reduced:
        """Name what is left, and examine it with every check. What does not fail again is kept as it was found."""
        search = self.search
        named = Original(search.function).edited([name_canonically])
        for subject, function in ((self.subject, named), (self.subject, search.function), (self.fuzzed, self._first)):
            (outcome,) = subject.examine([function], thorough=True)
            search.rounds += 1
            of_kind = (failure for failure in outcome.failures if failure.kind is self.original.kind)
            if failure := search.matching(outcome) or next(of_kind, None):
                complete = search.is_finished and function in (named, search.function)
                cause = cause_of(failure, function.module) if complete else _unfinished_cause(failure)
                if complete and subject.name != self.fuzzed.name and not failure.site:
                    cause += f" in {subject.name}"
                failure = with_simplest_witness(failure)
                return Reduced(failure, self.original, subject.name, _count(function), cause, complete=complete)
        cause = signature(self.original) + ("" if self.original.site else " (did not fail again)")
        return Reduced(self.original, self.original, self.fuzzed.name, _count(self._first), cause, reproduced=False)


_NARROWING_ROUNDS = 8


def _unfinished_cause(failure: Failure) -> str:
    return signature(failure) + ("" if failure.site else " (not fully reduced)")


def _count(function: ir.Function) -> int:
    return sum(member.instruction_count for member in function.module.definitions)


def focused(subject: Subject, kind: Kind) -> Subject:
    """The subject with the check behind `kind` always on, if it samples its checks."""
    focus: Callable[[Kind], Subject] | None = getattr(subject, "focused", None)
    return focus(kind) if focus else subject


def reduce_together(
    reductions: Sequence[Reduction], stop: Callable[[], bool], on_round: Callable[[], None] = lambda: None
) -> None:
    """Search and narrow failures of one kind and subject, sharing each run of the pass until they narrow apart."""
    kind = reductions[0].original.kind
    run_together([each.search for each in reductions], focused(reductions[0].subject, kind), stop, on_round)
    for reduction in reductions:
        while reduction.search.is_finished and reduction.narrow(stop):
            run_together([reduction.search], focused(reduction.subject, kind), stop, on_round)


def reduce(
    failure: Failure,
    subject: Subject,
    *,
    seconds: float | None = None,
    on_progress: Callable[[Reduced], None] | None = None,
) -> Reduced:
    """Reduce one failure, or do what `seconds` allow. `on_progress` gets each smaller one, to keep if interrupted."""
    deadline = None if seconds is None else time.monotonic() + seconds
    reduction = Reduction(failure, subject)
    reported = failure

    def report() -> None:
        nonlocal reported
        if on_progress and reduction.search.failure is not reported:
            reported = reduction.search.failure
            on_progress(reduction.best_so_far())

    reduce_together([reduction], lambda: deadline is not None and time.monotonic() > deadline, report)
    return reduction.finish()
