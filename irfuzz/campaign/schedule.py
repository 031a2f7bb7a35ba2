"""Which cases run next.

With a case count and no time limit, the batches and what each is told are a function of the settings alone, so the
findings do not depend on the number of workers. With a time limit, time goes to the targets that still yield.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from irfuzz.campaign.engines.byte_sources import derived_seed
from irfuzz.campaign.plan import Plan
from irfuzz.campaign.settings import Settings
from irfuzz.campaign.store.corpus import Corpus
from irfuzz.campaign.store.statistics import TargetStatistics
from irfuzz.campaign.workers.jobs import BatchJob, Reach, Result, Target
from irfuzz.check.outcome import Failure
from irfuzz.reduce.known import Known, Lesson

if TYPE_CHECKING:
    from irfuzz.campaign.guided.explorer import Explorer

FIRST_BATCH = 16  # then four times as many each time: a shallow bug, or a slow pass, shows at once
LEARNING_BATCH = 64  # a guide learns only between batches
SMALL_LEARNING_BATCHES = 6  # then they are twice that, as each costs several forks
MAX_BATCH_SECONDS = 1.0
STALE_WEIGHT = 0.2
TRACE_SHARE = 0.04


@dataclass(slots=True)
class _Pass:
    known: Known
    batch_size: int
    is_python: bool
    started: int = 0
    running: set[int] = field(default_factory=set)
    reach: Reach = field(default_factory=Reach)


@dataclass
class _Queue:
    """One target's cases. `clock` runs with its CPU time, the slower the more it deserves; the earliest goes next."""

    target: Target
    share: float
    left: range
    statistics: TargetStatistics
    corpus: Corpus | None
    explorer: Explorer | None
    waiting: list[Failure] = field(default_factory=list)
    started: int = 0
    running: int = 0
    clock: float = 0.0
    last_cost: float = 1e-3
    last_news: float = 0.0
    fuzz_seconds: float = 0.0
    trace_seconds: float = 0.0

    @property
    def is_reading(self) -> bool:
        """Whether functions that an earlier run kept wait to be run, which goes before all else."""
        return bool(self.explorer and self.explorer.is_reading(self.target.label) and self.target.engine != "atheris")

    @property
    def weight(self) -> float:
        """Full while it yields; it falls as the time since its last news becomes most of its time."""
        if self.explorer and self.explorer.keeps:
            return self.share * self.explorer.weight(self.target.label)
        spent = self.statistics.counts.cpu_seconds
        return self.share * (STALE_WEIGHT + (1 - STALE_WEIGHT) * (self.last_news / spent if spent else 1))


class Schedule:
    def __init__(
        self, plan: Plan, settings: Settings, corpora: Iterable[Corpus], explorers: Mapping[str, Explorer]
    ) -> None:
        self._settings = settings
        self._is_repeatable = settings.seconds is None
        self._passes = {
            name: _Pass(Known(), subject.batch_size, subject.python_function is not None)
            for name, subject in plan.subjects.items()
        }
        stored = {corpus.file: corpus for corpus in corpora}
        shard, shards = settings.shard
        self._cpu_seconds = self._last_news = 0.0
        self._queues = []
        for target, share, quota in zip(plan.targets, plan.shares, _quotas(settings.cases, plan.shares), strict=True):
            key = target.pass_name, target.label, target.engine
            corpus = Corpus(*key)
            kept = stored.get(corpus.file, corpus) if target.engine == "atheris" else None
            left, explorer = range(shard, quota, shards), explorers.get(target.pass_name)
            self._queues.append(_Queue(target, share, left, TargetStatistics(*key), kept, explorer))

    @property
    def statistics(self) -> list[TargetStatistics]:
        return [queue.statistics for queue in self._queues]

    @property
    def corpora(self) -> list[Corpus]:
        return [queue.corpus for queue in self._queues if queue.corpus is not None]

    @property
    def is_exhausted(self) -> bool:
        return not any(queue.left or queue.waiting for queue in self._queues)

    @property
    def is_out_of_patience(self) -> bool:
        patience = self._settings.patience
        return patience is not None and patience.is_spent(self._cpu_seconds, self._last_news)

    def reach(self, pass_name: str) -> Reach:
        return self._passes[pass_name].reach

    def know(self, pass_name: str, stored: Lesson) -> None:
        """Before the first batch: the causes that need no reducing."""
        stored.waiting = len(self._first_queue(pass_name).waiting)
        self._passes[pass_name].known = Known(stored)

    def take_on(self, pass_name: str, waiting: Iterable[Failure]) -> None:
        """Failures that an earlier run left. They count as set aside until a batch has taken them along."""
        queue = self._first_queue(pass_name)
        queue.waiting = list(waiting)
        queue.statistics.counts.set_aside = len(queue.waiting)

    def _first_queue(self, pass_name: str) -> _Queue:
        return next(queue for queue in self._queues if queue.target.pass_name == pass_name)

    def next_batch(self, seconds_left: float) -> BatchJob | None:
        """None if nothing is left, or nothing may start until a running batch is back."""
        ready = [
            index
            for index, queue in enumerate(self._queues)
            if (queue.left or queue.waiting) and self._may_start(queue)
        ]
        if not ready:
            return None
        index = min(ready, key=lambda index: self._turn(self._queues[index]))
        queue = self._queues[index]
        fuzzed = self._passes[queue.target.pass_name]
        size = self._size(queue, fuzzed, seconds_left)
        number = fuzzed.started
        batch = BatchJob(index, number, queue.left[:size], fuzzed.known.before(self._horizon(number)))
        batch.excused, batch.ignore = frozenset(self._settings.known), self._settings.ignore
        batch.stays_on_patch = self._settings.cases is None and self._settings.feedback
        batch.remembers_proofs = self._settings.seconds is not None
        if queue.corpus is not None:
            batch.kept = queue.corpus.entries.copy()
        if queue.explorer:
            seed = derived_seed(self._settings.seed, number)
            batch.brief = queue.explorer.brief(queue.target.label, len(batch.indices), seed, queue.corpus is None)
            batch.indices = batch.indices[: (size := len(batch.brief.stored) or size)]
        if self._settings.measure_coverage and fuzzed.is_python and not (queue.running or queue.target.is_followed):
            batch.wants_lines = queue.started < 3 or queue.trace_seconds <= TRACE_SHARE * queue.fuzz_seconds
        batch.waiting, queue.waiting = queue.waiting[:size], queue.waiting[size:]
        queue.left = queue.left[size:]
        queue.started += 1
        queue.running += 1
        fuzzed.started += 1
        fuzzed.running.add(number)
        return batch

    def record(self, batch: BatchJob, result: Result, new_findings: int) -> None:
        queue = self._queues[batch.target]
        fuzzed = self._passes[queue.target.pass_name]
        queue.running -= 1
        fuzzed.running.remove(batch.number)
        if result.triaged is not None:
            fuzzed.known.learn(batch.number, result.triaged.lesson)
        news = new_findings + fuzzed.reach.extend(result.reach) + result.learnt
        if queue.corpus is not None:
            news += queue.corpus.update(result.added, result.dropped)
            queue.statistics.corpus = len(queue.corpus.entries)
        cost = result.counts.cpu_seconds
        if (explorer := queue.explorer) and batch.brief and result.survey:
            label = queue.target.label
            news += explorer.record(label, batch.brief, result.survey, result.counts, cost - result.reduce_seconds)
            queue.statistics.corpus = queue.statistics.corpus if queue.corpus else explorer.kept(label)
        queue.clock += 0 if batch.brief and batch.brief.stored else cost / queue.weight
        queue.last_cost = cost
        queue.statistics.counts.add(result.counts)
        queue.fuzz_seconds += cost - result.reduce_seconds - result.trace_seconds
        queue.trace_seconds += result.trace_seconds
        self._cpu_seconds += cost
        if news:
            self._last_news = self._cpu_seconds
            queue.last_news = queue.statistics.counts.cpu_seconds

    def _horizon(self, number: int) -> int:
        """A batch is told what the batches before this one taught."""
        return number // 2 if self._is_repeatable else number

    def _may_start(self, queue: _Queue) -> bool:
        fuzzed = self._passes[queue.target.pass_name]
        return not self._is_repeatable or min(fuzzed.running, default=sys.maxsize) >= self._horizon(fuzzed.started)

    def _turn(self, queue: _Queue) -> float:
        if queue.is_reading:
            return -1
        if self._is_repeatable:
            return queue.started
        return queue.clock + queue.running * queue.last_cost / queue.weight

    def _size(self, queue: _Queue, fuzzed: _Pass, seconds_left: float) -> int:
        learning = LEARNING_BATCH * (1 + (queue.started >= SMALL_LEARNING_BATCHES))
        size = min(learning if queue.target.learns else fuzzed.batch_size, FIRST_BATCH << 2 * min(queue.started, 8))
        if self._is_repeatable or not queue.fuzz_seconds:
            return size
        counts = queue.statistics.counts
        # With known findings every failure may have to be examined, and a batch must still end soon after the deadline.
        rate = counts.cases / (counts.cpu_seconds if self._settings.known else queue.fuzz_seconds)
        # What a guide chooses depends on the size of its batches, so only the deadline cuts those short.
        seconds = seconds_left if queue.target.learns else min(seconds_left, MAX_BATCH_SECONDS)
        return min(size, max(FIRST_BATCH, int(rate * seconds)))


def _quotas(cases: int | None, shares: list[float]) -> list[int]:
    if cases is None:
        return [sys.maxsize] * len(shares)
    ends = [0.0, *accumulate(shares)]
    return [end - start for start, end in pairwise(round(cases * end / ends[-1]) for end in ends)]
