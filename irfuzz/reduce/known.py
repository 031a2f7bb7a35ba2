"""What the triage of earlier batches taught, in a form that is cheap to send to a worker."""

from __future__ import annotations

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irfuzz.reduce.triage import Triaged

_MOST_SKETCHES = 2000


@dataclass(slots=True)
class Lesson:
    """`causes` maps a site, or a sketch of a part that failed, to its cause. `patterns` holds such parts' features.

    In `batches` batches of `cases` cases, `familiar` failures held a known pattern. Of those, `sampled` were reduced,
    which cost as much as `sample_cost` cases. `surprise_cost` went on failures that looked new and were not.
    """

    causes: dict[str, str] = field(default_factory=dict)
    patterns: dict[str, list[frozenset[str]]] = field(default_factory=dict)
    batches: int = 0
    cases: int = 0
    familiar: int = 0
    sampled: int = 0
    sample_cost: int = 0
    surprise_cost: int = 0

    def add_pattern(self, signature: str, pattern: frozenset[str]) -> None:
        """Only the least patterns are kept: a function that holds a greater one holds a least one too."""
        patterns = self.patterns.get(signature, [])
        if not any(other <= pattern for other in patterns):
            self.patterns[signature] = [*(other for other in patterns if not pattern <= other), pattern]

    def add(self, other: Lesson) -> None:
        for key, cause in other.causes.items():
            if len(self.causes) < _MOST_SKETCHES or key == cause:
                self.causes.setdefault(key, cause)
        for signature, patterns in other.patterns.items():
            for pattern in patterns:
                self.add_pattern(signature, pattern)
        self.batches += other.batches
        self.cases += other.cases
        self.familiar += other.familiar
        self.sampled += other.sampled
        self.sample_cost += other.sample_cost
        self.surprise_cost += other.surprise_cost


class Known:
    """One subject's lessons. They take effect in the order of their batches, whatever order they arrive in."""

    def __init__(self, causes: Iterable[str] = ()) -> None:
        self.so_far = Lesson({cause: cause for cause in causes})
        self.batches = 0
        self._waiting: list[tuple[int, int, Lesson]] = []
        self._arrivals = 0

    def learn(self, batch: int, triaged: Triaged) -> None:
        self._arrivals += 1
        heapq.heappush(self._waiting, (batch, self._arrivals, triaged.lesson))

    def before(self, batch: int) -> Known:
        """A copy that knows what the batches before this one taught. `batch` must not go down between calls."""
        while self._waiting and self._waiting[0][0] < batch:
            self.so_far.add(heapq.heappop(self._waiting)[2])
        copy = Known()
        copy.so_far.add(self.so_far)
        copy.batches = batch
        return copy
