"""Deciding which failures of a campaign to reduce, and which only repeat a known bug.

A failure is a repeat only on evidence: a known site, a known culprit, or a part that fails with a known rewrite. A site
costs nothing, and the culprit in a Python pass little. Otherwise a failure must be reduced, which costs as much as
hundreds of cases. So one that holds no pattern seen to fail before goes first, and those that hold one share a budget,
`REPEAT_SHARE`, equally by pattern: a common one cannot crowd out a rare one. The rest are stored for a later run.
None waits if the store is full, or while every cause so far is one that the user excuses.
Everything is decided by counts and hashes and nothing by the clock, so that a run can be repeated.
"""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from irfuzz.check.outcome import Failure, Kind
from irfuzz.check.subject import Subject
from irfuzz.interpret.state.difference import Symptom
from irfuzz.reduce.cause import cause_of, features, is_of_kind, signature, site, variety
from irfuzz.reduce.descent import Descent
from irfuzz.reduce.known import MOST_REPRODUCERS, Known, Lesson, Pattern
from irfuzz.reduce.reducer import Reduced, Reduction, reduce_together

REPEAT_SHARE = 0.12
MOST_WAITING = 10_000
_SEEN = frozenset([""])  # the variety of a reproducer with a wrong value
_GROUPS = (1, 2, 6)  # how many novel failures of a signature are reduced together, in turn; each teaches the next
_MOST_TOGETHER = 24
_COMMON = 0.02  # failures a case, at which the next run is sure to meet a bug again
_BLAMING_ROUNDS = 20  # about what it costs to find one rewrite of LLVM's, and to trace it
_USUAL_COST = 400  # cases, until a reduction has been measured
# What a reduction spends, in the units of `Descent.effort` for a fuzzed case: on a candidate, on starting the pass, and
# on the last, thorough check.
_CANDIDATE, _ROUND, _FINISH = 2, 600, 3500


@dataclass(slots=True)
class Triaged:
    """Each of `reduced` is one occurrence of its cause, and `repeats` counts further ones."""

    reduced: list[Reduced] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)
    waiting: list[Failure] = field(default_factory=list)
    lesson: Lesson = field(default_factory=Lesson)


class Triage:
    """Sorts the failures of one batch, given what earlier batches taught."""

    def __init__(self, subject: Subject, known: Known, is_excused: Callable[[str], bool] = lambda _: False) -> None:
        self._subject = subject
        self._is_excused = is_excused
        self._known = known.so_far
        self._batches = known.batches
        self._result = Triaged()
        self._is_common = False

    def run(self, failures: Sequence[Failure], cases: int, stop: Callable[[], bool] = lambda: False) -> Triaged:
        self._result = Triaged(lesson=Lesson(batches=1, cases=cases))
        self._is_common = len(failures) > max(1, _COMMON * cases)
        alike: dict[str, list[Failure]] = {}
        failures = sorted(failures, key=lambda failure: (len(failure.source), failure.source))
        for failure in self._subject.blamed(failures) if self._subject.python_function else failures:
            alike.setdefault(cause_of(failure) if failure.culprit else signature(failure), []).append(failure)
        for key, group in sorted(alike.items()):
            if site(group[0]) or group[0].culprit:
                self._sort_by_site(key, group, stop)
            else:
                self._sort_by_shape(key, group, stop)
        self._result.lesson.waiting = len(self._result.waiting)
        return self._result

    def _cause_known_for(self, key: str) -> str | None:
        return self._known.causes.get(key) or self._result.lesson.causes.get(key)

    def _sort_by_site(self, key: str, failures: list[Failure], stop: Callable[[], bool]) -> None:
        """Reduce the smallest failure of a new site or culprit, or one that adds variety, and count the others."""
        key += " in a batch" * failures[0].is_of_batch  # one function that fails there is still worth reducing
        cause = self._cause_known_for(key)
        if cause is None:
            reduced = self._keep(self._searched(Reduction(failures.pop(0), self._subject), stop).finish(stop()))
            cause = reduced.cause
            if reduced.reproduced or reduced.failure.is_of_batch:
                self._result.lesson.causes[key] = cause
        elif not stop() and (other := next((each for each in failures if self._adds_variety(cause, each)), None)):
            self._note_variety(cause, other)
            reduction = self._searched(Reduction(other, self._subject, is_variant=True), stop)
            if not stop():
                failures.remove(other)
                self._keep(reduction.finish())
        if failures:
            self._result.repeats[cause] += len(failures)

    @staticmethod
    def _searched(reduction: Reduction, stop: Callable[[], bool]) -> Reduction:
        reduce_together([reduction], stop)
        return reduction

    def _keep(self, reduced: Reduced) -> Reduced:
        self._result.reduced.append(reduced)
        self._note_variety(reduced.cause, reduced.failure)
        return reduced

    def _note_variety(self, cause: str, failure: Failure) -> None:
        self._result.lesson.varieties.setdefault(cause, set()).update(varieties([failure]))

    def _adds_variety(self, cause: str, failure: Failure) -> bool:
        """Whether it may be the first to show a wrong value, or rewrites what no reproducer does.

        A step of a Python pass may hold several rewrites, so all of its operations must be new.
        """
        if failure.culprit is None:
            return False
        covered = self._known.varieties.get(cause, set()) | self._result.lesson.varieties.get(cause, set())
        if failure.symptom == Symptom.VALUE and _SEEN not in covered:
            return True
        if len(covered - {_SEEN}) >= MOST_REPRODUCERS:
            return False
        if failure.culprit.is_one_rewrite:
            return bool(variety(failure).difference(*covered))
        return bool(own := variety(failure)) and all(map(own.isdisjoint, covered))

    def _sort_by_shape(self, key: str, failures: list[Failure], stop: Callable[[], bool]) -> None:
        waiting = [(failure, features(failure)) for failure in failures]
        for most in _GROUPS:
            novel = [entry for entry in waiting if self._pattern_in(key, entry[1]) is None][:most]
            if novel:
                waiting = [entry for entry in waiting if entry not in novel]
                self._reduce(key, [failure for failure, _ in novel], stop, is_sample=False)
        while waiting and self._none_may_wait() and not stop():
            self._reduce(key, [failure for failure, _ in waiting[:_MOST_TOGETHER]], stop, is_sample=True)
            del waiting[:_MOST_TOGETHER]
        held = [(failure, found) for failure, parts in waiting if (found := self._pattern_in(key, parts)) is not None]
        for _, pattern in held:
            self._result.lesson.add_pattern(key, pattern, holders=1)
        holders = self._holders()
        quota = 0 if stop() else _fair_share(list(holders.values()), self._affordable_samples())
        sampled = [failure for failure, pattern in held if _lot(failure) * holders[key, pattern] < quota]
        if sampled := sampled[: max(_GROUPS)]:
            self._reduce(key, sampled, stop, is_sample=True)
        self._result.waiting += [failure for failure, _ in waiting if not any(failure is each for each in sampled)]

    def _none_may_wait(self) -> bool:
        return self._known.waiting >= MOST_WAITING or all(map(self._is_excused, self._causes()))

    def _causes(self) -> set[str]:
        return {*self._known.causes.values(), *(reduced.cause for reduced in self._result.reduced)}

    def _pattern_in(self, key: str, parts: Pattern) -> Pattern | None:
        """The most telling known pattern among a function's features."""
        patterns = (
            pattern for lesson in (self._known, self._result.lesson) for pattern in lesson.patterns.get(key, ())
        )
        return max((pattern for pattern in patterns if pattern <= parts), key=len, default=None)

    def _holders(self) -> Counter[tuple[str, Pattern]]:
        holders: Counter[tuple[str, Pattern]] = Counter()
        for lesson in (self._known, self._result.lesson):
            for key, patterns in lesson.patterns.items():
                holders.update({(key, pattern): count for pattern, count in patterns.items()})
        return holders

    def _affordable_samples(self) -> float:
        """How many of the failures seen so far the budget would have paid to reduce."""
        known, now = self._known, self._result.lesson
        cases = (self._batches + 1) * (known.cases + now.cases) / (known.batches + 1)
        cost = (known.sample_cost + _USUAL_COST) / (known.sampled + 1)
        return max(REPEAT_SHARE * cases - known.surprise_cost, REPEAT_SHARE * cases / 4) / cost

    def _reduce(self, key: str, failures: list[Failure], stop: Callable[[], bool], is_sample: bool) -> None:
        lesson = self._result.lesson
        reductions = [Reduction(failure, self._subject) for failure in failures]
        sketches: dict[Descent, list[str]] = {reduction.search: [] for reduction in reductions}
        culprits: set[str] = set()  # one that a reduction left behind is not explained by where that ended

        def is_recognised(search: Descent) -> bool:
            """Once all that can be taken away is, the culprit tells the cause, or else the rewrite mostly does."""
            if not sketches[search]:
                lesson.add_pattern(key, features(search.failure))
            (failure,) = self._subject.blamed([search.failure])
            sketches[search].append(cause_of(failure))
            cause = self._cause_known_for(sketches[search][-1])
            if failure.culprit is None:
                return cause is not None
            culprits.add(sketches[search][-1])
            search.rounds += _BLAMING_ROUNDS
            search.is_enough = lambda _: False  # asking again would cost as much, and tell the same
            if cause and self._adds_variety(cause, failure):
                self._note_variety(cause, failure)
                return False
            return cause is not None

        for search in sketches:
            search.is_enough = is_recognised
        reduce_together(reductions, stop)
        repeats = []
        for reduction, seen in zip(reductions, sketches.values(), strict=True):
            if reduction.search.was_enough and (cause := self._cause_known_for(seen[-1])):
                self._result.repeats[cause] += 1
            elif (cause := self._finish(reduction, stop, is_sample)) is None:
                continue
            if (core := lesson.cores.get(cause, self._known.cores.get(cause))) is not None:
                lesson.add_pattern(key, core)  # one bug may show under several signatures
            if self._cause_known_for(cause):
                repeats.append(reduction)
            lesson.causes.update(dict.fromkeys([*(each for each in seen if each not in culprits), cause], cause))
        if is_sample:
            lesson.sampled += len(reductions)
            lesson.sample_cost += _cost(repeats)
        else:
            lesson.surprise_cost += _cost(repeats)

    def _finish(self, reduction: Reduction, stop: Callable[[], bool], is_sample: bool) -> str | None:
        """Keep the result, and return its cause if that is sure."""
        kind = reduction.original.kind
        if stop() and (is_sample or self._is_common) and self._has_finding_of(kind):
            self._result.waiting.append(reduction.original)  # half reduced, it would pass for another bug
            return None
        reduced = self._keep(reduction.finish(stop()))
        if not reduced.complete:
            return None
        self._result.lesson.cores[reduced.cause] = features(reduced.failure)
        return reduced.cause

    def _has_finding_of(self, kind: Kind) -> bool:
        return any(is_of_kind(cause, kind) for cause in self._causes())


def varieties(failures: Iterable[Failure]) -> set[Pattern]:
    blamed = [failure for failure in failures if failure.culprit]
    return {*map(variety, blamed), *(_SEEN for failure in blamed if failure.symptom == Symptom.VALUE)}


def _cost(reductions: list[Reduction]) -> int:
    """In cases of the size that failed, for reductions that shared their rounds."""
    if not reductions:
        return 0
    searches = [reduction.search for reduction in reductions]
    own = sum(_CANDIDATE * search.effort + _FINISH * search.is_finished for search in searches)
    shared = _ROUND * max(search.rounds for search in searches)
    return round((own + shared) / fmean(reduction.effort_of_one_case for reduction in reductions))


def _fair_share(demands: list[int], supply: float) -> float:
    """The most that any may have, when each gets its demand up to that and the supply is just used up."""
    for served, demand in enumerate(sorted(demands)):
        if demand * (len(demands) - served) > supply:
            return supply / (len(demands) - served)
        supply -= demand
    return math.inf


def _lot(failure: Failure) -> float:
    """A number from 0 to 1 that is the same for the same failure, wherever it is drawn."""
    return zlib.crc32(failure.source.encode(errors="backslashreplace")) / 2**32
