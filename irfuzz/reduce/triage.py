"""Deciding which failures of a campaign to reduce, and which only repeat a known bug.

A failure with a site is recognised by it. Any other is known for sure only once reduced, which costs as much as
hundreds of cases. So one that holds no pattern seen to fail before is always reduced, and those that hold one are
sampled at a rate that keeps their cost within `REPEAT_SHARE`; the rest are counted as set aside, never as repeats.
Everything is decided by counts and hashes and nothing by the clock, so that a run can be repeated.
"""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind, Subject
from irfuzz.reduce.cause import cause_of, features, signature, site
from irfuzz.reduce.known import Known, Lesson
from irfuzz.reduce.reducer import Reduced, Reduction, reduce_together
from irfuzz.reduce.search import Search

REPEAT_SHARE = 0.12
_TOGETHER = 3  # reductions that share runs of the pass
_GROUPS_A_BATCH = 2  # of each signature, so that a bug that hits every case does not hold up the first batch
_CASES_A_ROUND = 0.15  # what starting the pass costs, as a share of a batch
_USUAL_COST = 1000  # cases, until a reduction has been measured


@dataclass(slots=True)
class Triaged:
    """Each of `reduced` is one occurrence of its cause, and `repeats` counts further ones."""

    reduced: list[Reduced] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)
    set_aside: Counter[Kind] = field(default_factory=Counter)
    lesson: Lesson = field(default_factory=Lesson)


class Triage:
    """Sorts the failures of one batch, given what earlier batches taught."""

    def __init__(self, subject: Subject, known: Known) -> None:
        self._subject = subject
        self._known = known.so_far
        self._batches = known.batches
        self._result = Triaged()

    def run(self, failures: Sequence[Failure], cases: int, stop: Callable[[], bool] = lambda: False) -> Triaged:
        self._result = Triaged(lesson=Lesson(batches=1, cases=cases))
        alike: dict[str, list[Failure]] = {}
        for failure in sorted(failures, key=lambda failure: (len(failure.source), failure.source)):
            alike.setdefault(signature(failure), []).append(failure)
        for key, group in sorted(alike.items()):
            if site(group[0]):
                self._sort_by_site(key, group, stop)
            else:
                self._sort_by_shape(key, group, stop)
        return self._result

    def _cause_known_for(self, key: str) -> str | None:
        return self._known.causes.get(key) or self._result.lesson.causes.get(key)

    def _sort_by_site(self, key: str, failures: list[Failure], stop: Callable[[], bool]) -> None:
        """Reduce the smallest of a new site's failures, and count the others."""
        cause = self._cause_known_for(key)
        if cause is None:
            reduction = Reduction(failures.pop(0), self._subject)
            reduce_together([reduction], stop)
            reduced = reduction.best_so_far() if stop() else reduction.finish()
            self._result.reduced.append(reduced)
            cause = reduced.cause
            if reduced.reproduced:
                self._result.lesson.causes[key] = cause
        if failures:
            self._result.repeats[cause] += len(failures)

    def _sort_by_shape(self, key: str, failures: list[Failure], stop: Callable[[], bool]) -> None:
        lesson = self._result.lesson
        waiting = [(failure, features(ir.parse(failure.source))) for failure in failures]
        for _ in range(_GROUPS_A_BATCH):
            novel = [entry for entry in waiting if not self._is_familiar(key, entry[1])][:_TOGETHER]
            if not novel:
                break
            waiting = [entry for entry in waiting if entry not in novel]
            self._reduce(key, [failure for failure, _ in novel], stop)
        lesson.familiar += len(waiting)
        rate = self._sampling_rate()
        sampled = [failure for failure, _ in waiting if _lot(failure) < rate][: _TOGETHER * _GROUPS_A_BATCH]
        if sampled and not stop():
            self._reduce(key, sampled, stop, is_sample=True)
        else:
            sampled = []
        if len(waiting) > len(sampled):
            self._result.set_aside[failures[0].kind] += len(waiting) - len(sampled)

    def _is_familiar(self, key: str, parts: frozenset[str]) -> bool:
        lessons = self._known, self._result.lesson
        return any(pattern <= parts for lesson in lessons for pattern in lesson.patterns.get(key, ()))

    def _sampling_rate(self) -> float:
        """The share of familiar failures that the budget pays for, if the run goes on as it has so far."""
        known, now = self._known, self._result.lesson
        cases = (self._batches + 1) * (known.cases + now.cases) / (known.batches + 1)
        cost = (known.sample_cost + _USUAL_COST) / (known.sampled + 1)
        return REPEAT_SHARE * cases / (max(1, known.familiar + now.familiar) * cost)

    def _reduce(self, key: str, failures: list[Failure], stop: Callable[[], bool], is_sample: bool = False) -> None:
        result, lesson = self._result, self._result.lesson
        sketches: dict[Search, list[str]] = {}
        recognised: dict[Search, str] = {}

        def is_enough(search: Search) -> bool:
            outline = cause_of(search.failure)
            if search not in sketches:
                lesson.add_pattern(key, features(search.function.module))
            sketches.setdefault(search, []).append(outline)
            if cause := self._cause_known_for(outline):
                recognised[search] = cause
            return cause is not None

        reductions = [Reduction(failure, self._subject) for failure in failures]
        searches = [reduction.search for reduction in reductions]
        for search in searches:
            search.is_enough = is_enough
        reduce_together(reductions, stop)
        for reduction, search in zip(reductions, searches, strict=True):
            if search in recognised:
                cause = recognised[search]
                result.repeats[cause] += 1
            elif stop() and is_sample:
                result.set_aside[search.failure.kind] += 1
                continue
            else:
                result.reduced.append(reduced := reduction.best_so_far() if stop() else reduction.finish())
                if not (reduced.complete and reduced.reproduced):
                    continue
                cause = reduced.cause
            lesson.causes.update(dict.fromkeys([*sketches.get(search, ()), cause], cause))
        if is_sample:
            lesson.sampled += len(reductions)
            lesson.sample_cost += self._cost(reductions)

    def _cost(self, reductions: list[Reduction]) -> int:
        """In cases of the size that failed."""
        rounds = max(reduction.search.rounds for reduction in reductions)
        examined = sum(reduction.search.effort / reduction.effort_of_one_case for reduction in reductions)
        return round(examined + rounds * _CASES_A_ROUND * self._subject.batch_size)


def _lot(failure: Failure) -> float:
    """A number from 0 to 1 that is the same for the same failure, wherever it is drawn."""
    return zlib.crc32(failure.source.encode(errors="backslashreplace")) / 2**32
