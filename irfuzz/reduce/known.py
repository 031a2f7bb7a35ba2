"""What the triage of earlier batches taught, in a form that is cheap to send to a worker."""

from __future__ import annotations

import heapq
from dataclasses import dataclass, field

Pattern = frozenset[str]

MOST_REPRODUCERS = 4  # of one finding
_MOST_SKETCHES = 2000
_MOST_PATTERNS = 200  # of one signature, beyond which only those that hold no other are added


@dataclass(slots=True)
class Lesson:
    """`causes` maps a site, a culprit, or the rewrite of a part that failed, to its cause. `cores` maps a cause to the
    features of its reproducer, and `varieties` to what its reproducers cover. `waiting` failures are stored.

    `patterns` has the features of such parts by signature, each with the number of later failures that held it. Those
    came from `batches` batches of `cases` cases. Of them `sampled` were reduced, and the repeats among these cost as
    much as `sample_cost` cases. `surprise_cost` went on failures that held no pattern and yet were repeats.
    """

    causes: dict[str, str] = field(default_factory=dict)
    cores: dict[str, Pattern] = field(default_factory=dict)
    patterns: dict[str, dict[Pattern, int]] = field(default_factory=dict)
    varieties: dict[str, set[Pattern]] = field(default_factory=dict)
    waiting: int = 0
    batches: int = 0
    cases: int = 0
    sampled: int = 0
    sample_cost: int = 0
    surprise_cost: int = 0

    def add_pattern(self, signature: str, pattern: Pattern, holders: int = 0) -> None:
        patterns = self.patterns.setdefault(signature, {})
        if pattern in patterns or len(patterns) < _MOST_PATTERNS or not any(other <= pattern for other in patterns):
            patterns[pattern] = patterns.get(pattern, 0) + holders

    def add(self, other: Lesson) -> None:
        for key, cause in other.causes.items():
            if len(self.causes) < _MOST_SKETCHES or key == cause:
                self.causes.setdefault(key, cause)
        self.cores = other.cores | self.cores
        for signature, patterns in other.patterns.items():
            for pattern, holders in patterns.items():
                self.add_pattern(signature, pattern, holders)
        for cause, varieties in other.varieties.items():
            self.varieties[cause] = self.varieties.get(cause, set()) | varieties
        self.waiting += other.waiting
        self.batches += other.batches
        self.cases += other.cases
        self.sampled += other.sampled
        self.sample_cost += other.sample_cost
        self.surprise_cost += other.surprise_cost


class Known:
    """One subject's lessons. They take effect in the order of their batches, whatever order they arrive in."""

    def __init__(self, stored: Lesson | None = None) -> None:
        self.so_far = stored or Lesson()
        self.batches = 0
        self._early: list[tuple[int, int, Lesson]] = []
        self._arrivals = 0

    def learn(self, batch: int, lesson: Lesson) -> None:
        self._arrivals += 1
        heapq.heappush(self._early, (batch, self._arrivals, lesson))

    def before(self, batch: int) -> Known:
        """A copy that knows what the batches before this one taught. `batch` must not go down between calls."""
        while self._early and self._early[0][0] < batch:
            self.so_far.add(heapq.heappop(self._early)[2])
        copy = Known()
        copy.so_far.add(self.so_far)
        copy.batches = batch
        return copy
