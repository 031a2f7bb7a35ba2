"""The coordinator: it replays old findings, hands out batches, and stores what comes back."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from irfuzz.campaign.coverage import coverage_of
from irfuzz.campaign.engines.byte_sources import case_index
from irfuzz.campaign.guided.explorers import Explorers
from irfuzz.campaign.plan import make_plan
from irfuzz.campaign.schedule import Schedule
from irfuzz.campaign.settings import Settings
from irfuzz.campaign.store.excuses import Excuses
from irfuzz.campaign.store.finding import Finding, State, now
from irfuzz.campaign.store.folder import Render, Store
from irfuzz.campaign.store.gaps import Gap, Reason
from irfuzz.campaign.store.ledger import Ledger
from irfuzz.campaign.store.statistics import Statistics
from irfuzz.campaign.store.waiting import Waiting
from irfuzz.campaign.summary import Summary
from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.campaign.workers.jobs import BatchJob, InternalError, Job, ReplayJob, Result
from irfuzz.campaign.workers.pools import ForkPool, InlinePool, Pool
from irfuzz.campaign.workers.worker import Lost, Nudge
from irfuzz.errors import InputError

TICK = 0.1
CHECKPOINT_SECONDS = 20.0
# Once a run must end, workers are told to hurry; then to abandon their jobs; and then they are killed.
STEP_SECONDS = 1.0
MAX_GRACE_SECONDS = 30.0
MAX_DESERTED_SECONDS = 60.0  # for a run that no deadline would end


def run_campaign(settings: Settings, render: Render, on_progress: Callable[[Summary], None] | None = None) -> Summary:
    """Run the loop until its budget is spent. `render` makes a finding's reports."""
    return Campaign(settings, render).run(on_progress, interrupted=lambda: False)


class Campaign:
    """Making one loads the passes and the stored state, and refuses any mistake in the settings."""

    def __init__(self, settings: Settings, render: Render) -> None:
        self._start = time.monotonic()
        self._settings = settings
        self._plan = make_plan(settings)
        self._store = store = None if settings.out is None else Store(settings.out)
        # Everything is read before anything is written, so a folder of a newer format is left as it is.
        stored, corpora = (store.findings(), store.corpora()) if store else ([], [])
        left = [each for each in store.waiting() if each.pass_name in self._plan.subjects] if store else []
        began = time.monotonic()
        self._explorers = Explorers(self._plan, settings, store)
        self._start += time.monotonic() - began  # reading a binary for the first time is no part of the budget
        if store:
            store.statistics()
            store.prepare()
        ours = [finding for finding in stored if finding.pass_name in self._plan.subjects]
        self._ledger = Ledger(ours, Excuses(settings.known, settings.ignore, settings.options.fail_on_missed), render)
        self._schedule = Schedule(self._plan, settings, corpora, self._explorers.by_pass)
        self._deferred = {name: Waiting(name) for name in self._plan.subjects}
        for each in left:
            self._schedule.take_on(each.pass_name, each.failures.values())
        ours.sort(key=lambda finding: finding.state is State.FIXED)
        self._waiting: deque[Job] = deque(
            ReplayJob(each, not settings.known.keys().isdisjoint(each.ids)) for each in ours
        )
        self._replays_left = len(ours)
        self._teach_once_replayed()
        self._running = self._dropped = 0
        self._lost_once: dict[int, Job] = {}
        statistics = Statistics(now(), settings.command, settings.seed, targets=self._schedule.statistics)
        statistics.machine_coverage = self._explorers.coverage
        statistics.shard = f"{settings.shard[0] + 1}/{settings.shard[1]}"
        others = sum(f.fails_the_run for f in stored if f.pass_name not in self._plan.subjects)
        self._summary = Summary(statistics, [], settings.out, others=others, notes=self._ledger.notes)
        self._deadline = math.inf if settings.seconds is None else settings.seconds
        # A reduction that is under way at the deadline is worth a short wait, and so is the verdict on a stuck pass.
        self._hurry_at = self._deadline + min(max(STEP_SECONDS, self._deadline / 20), MAX_GRACE_SECONDS)
        self._abandon_at = self._hurry_at + MAX_GRACE_SECONDS
        self._pool = self._open_pool()
        self._nudged: set[Nudge] = set()
        self._next_sample = self._next_progress = 0.0
        self._next_checkpoint = CHECKPOINT_SECONDS

    def run(self, on_progress: Callable[[Summary], None] | None, interrupted: Callable[[], bool]) -> Summary:
        with closing(self._pool) as pool:
            self._record_start()
            while self._elapsed < self._abandon_at + STEP_SECONDS:
                if interrupted() and not self._summary.interrupted:
                    self._note(Gap(Reason.INTERRUPTED))
                    self._end_now()
                self._submit(pool)
                if not self._running and (self._elapsed >= self._deadline or self._schedule.is_exhausted):
                    break
                if self._is_deserted(pool):
                    self._note(Gap(Reason.NO_WORKERS))
                    break
                self._tend(pool, on_progress)
                try:
                    done = pool.wait(TICK)
                except InputError as error:
                    self._abort(str(error))
                    break
                for job, result in done:
                    self._receive(job, result)
            self._summary.statistics.jobs = pool.processes
        self._refresh().statistics.sample(len(self._summary.unfixed))
        self._save(everything=True, is_last=True)
        self._note_loose_ends()
        with self._storing():
            self._record()
        return self._refresh()

    def _note(self, gap: Gap) -> None:
        self._summary.statistics.mishaps.append(gap)

    def _abort(self, why: str) -> None:
        if not self._summary.failure:
            self._summary.failure = why
            self._note(Gap(Reason.ABORTED, detail=why))
        self._end_now()

    def _is_deserted(self, pool: Pool) -> bool:
        if self._settings.seconds is None:
            return pool.deserted_seconds > MAX_DESERTED_SECONDS
        return pool.deserted_seconds > 0 and self._elapsed >= self._deadline

    def _note_loose_ends(self) -> None:
        summary = self._refresh()
        # A job that was handed out and gave no result may be the one that a pass hung or died on.
        lost = self._running + self._dropped + len(self._lost_once.keys() & map(id, self._waiting))
        if lost and not summary.statistics.mishaps:
            self._note(Gap(Reason.LOST_JOBS, count=lost))
        if summary.errors and not summary.statistics.total.errors:
            self._note(Gap(Reason.INTERNAL_ERROR, count=sum(error.count for error in summary.errors)))
        if self._store and self._ledger.unsaved:
            summary.unsaved = self._ledger.unsaved
            self._note(Gap(Reason.UNSTORED, "", len(summary.unsaved), ", ".join(each.id for each in summary.unsaved)))

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._start

    def _open_pool(self) -> Pool:
        settings, plan = self._settings, self._plan
        first_only = settings.stop_at_first and not settings.known
        runner = JobRunner(plan.subjects, plan.targets, settings.examples, settings.options, settings.seed, first_only)
        runner.most_reducing = settings.most_reducing
        if settings.scheduler is not None:
            from irfuzz.campaign.workers.cluster import DaskPool

            return DaskPool(runner, settings.scheduler)
        return ForkPool(runner, settings.jobs) if settings.jobs else InlinePool(runner)

    def _end_now(self) -> None:
        self._deadline = self._hurry_at = min(self._hurry_at, self._elapsed)
        self._abandon_at = min(self._abandon_at, self._elapsed + STEP_SECONDS)

    def _submit(self, pool: Pool) -> None:
        while self._running < pool.size and (seconds_left := self._deadline - self._elapsed) > 0:
            if self._waiting:
                job: Job | None = self._waiting.popleft()
            else:
                job = None if self._replays_left else self._schedule.next_batch(seconds_left)
            if job is None:
                return
            pool.submit(job)
            self._running += 1

    def _tend(self, pool: Pool, on_progress: Callable[[Summary], None] | None) -> None:
        """All that is done by the clock, while the workers are busy."""
        elapsed = self._elapsed
        # While only known findings stand, what the workers are examining decides the verdict, so they get longer.
        is_undecided = self._summary.unfixed and not self._summary.failing and not self._summary.statistics.mishaps
        hurry_at = self._abandon_at - STEP_SECONDS if is_undecided else self._hurry_at
        for nudge, moment in (Nudge.HURRY, hurry_at), (Nudge.ABANDON, self._abandon_at):
            if elapsed >= moment and nudge not in self._nudged:
                self._nudged.add(nudge)
                pool.nudge(nudge)
        if elapsed >= self._next_sample:
            self._next_sample = elapsed + max(0.25, elapsed / 100)
            self._refresh().statistics.sample(len(self._summary.unfixed))
        if is_due := elapsed >= self._next_checkpoint:
            self._next_checkpoint = elapsed + CHECKPOINT_SECONDS
        if is_due or self._ledger.must_save:
            self._save(everything=is_due)
        if on_progress is not None and elapsed >= self._next_progress:
            self._next_progress = elapsed + TICK
            on_progress(self._refresh())

    def _receive(self, job: Job, result: Result | Lost) -> None:
        self._running -= 1
        is_second_try = self._lost_once.pop(id(job), None) is not None
        if isinstance(result, Lost):
            if self._nudged:
                self._dropped += 1
                return
            self._summary.lost_workers += 1
            if not is_second_try:
                self._lost_once[id(job)] = job
                self._waiting.appendleft(job)
                return
            result = self._given_up(job, result)
        self._dropped += result.was_abandoned
        if result.refusal:
            self._abort(result.refusal)
        for error in result.errors:
            self._ledger.add_error(error)
        self._summary.statistics.reduce_seconds += result.reduce_seconds
        if isinstance(job, BatchJob):
            self._receive_batch(job, result)
        else:
            self._receive_replay(job, result)
        if self._settings.stop_at_first and any(
            finding.fails_the_run and finding.state is not State.NOT_REPLAYED for finding in self._ledger.findings
        ):
            self._end_now()

    def _given_up(self, job: Job, lost: Lost) -> Result:
        if isinstance(job, BatchJob):
            target = self._plan.targets[job.target]
            what = f"cases {job.indices} of {target.pass_name}, strategy {target.label}, seed {self._settings.seed}"
        else:
            what = f"the replay of {job.finding.id}"
        result = Result(errors=[InternalError(f"a worker died twice on one job: {lost.why}", f"The job: {what}.\n")])
        result.counts.errors = len(job.indices) if isinstance(job, BatchJob) else 1
        result.counts.cpu_seconds = TICK  # or its target would be next again
        return result

    def _receive_batch(self, batch: BatchJob, result: Result) -> None:
        target = self._plan.targets[batch.target]
        origin = {"strategy": target.label, "engine": target.engine, "seed": self._settings.seed}
        if target.learns or (batch.brief and (batch.brief.donors or batch.brief.stored)):
            origin["feedback"] = True
        self._deferred[target.pass_name].update(batch.waiting * result.took_waiting, ())
        self._schedule.record(batch, result, self._add_findings(target.pass_name, result, origin))
        if self._schedule.is_out_of_patience:
            self._deadline = min(self._deadline, self._elapsed)

    def _receive_replay(self, job: ReplayJob, result: Result) -> None:
        if result.replayed is not None:
            self._ledger.replayed(job.finding, result.replayed)
        self._add_findings(job.finding.pass_name, result, job.finding.origin)
        if not job.finding.is_reduced and result.triaged is not None:
            causes = {reduced.cause for reduced in result.triaged.reduced if reduced.complete and reduced.reproduced}
            if causes and causes.isdisjoint(job.finding.causes):
                self._ledger.withdraw(job.finding)
        self._replays_left -= 1
        self._teach_once_replayed()

    def _teach_once_replayed(self) -> None:
        if not self._replays_left:
            for name in self._plan.subjects:
                self._schedule.know(name, self._ledger.lesson(name))

    def _add_findings(self, pass_name: str, result: Result, origin: dict[str, object]) -> int:
        """Returns how many are new."""
        if result.triaged is None:
            return 0
        new = 0
        self._deferred[pass_name].update((), result.triaged.waiting)
        for reduced in result.triaged.reduced:
            place = {"index": case_index(reduced.original.function)} | origin
            finding = Finding.of(reduced, self._plan.subjects[pass_name], self._settings.options, place)
            new += self._ledger.add(replace(finding, command=self._settings.command))
        for cause, count in result.triaged.repeats.items():
            self._ledger.repeat(pass_name, cause, count)
        return new

    def _refresh(self) -> Summary:
        summary, settings = self._summary, self._settings
        summary.statistics.seconds = self._elapsed
        summary.findings = self._ledger.findings
        summary.errors = list(self._ledger.errors.values())
        cases = sum(target.counts.cases for target in summary.statistics.targets) * settings.shard[1]
        summary.progress = min(
            1.0, max(self._elapsed / (settings.seconds or math.inf), cases / (settings.cases or math.inf))
        )
        return summary

    def _save(self, *, everything: bool, is_last: bool = False) -> None:
        statistics = self._refresh().statistics
        if everything and self._settings.measure_coverage:
            statistics.coverage = {
                name: coverage_of(subject.python_function).report(reach)
                for name, subject in self._plan.subjects.items()
                if (reach := self._schedule.reach(name)).lines
            }
        if is_last:
            self._explorers.conclude(statistics)
        if self._store is None:
            return
        with self._storing():
            self._ledger.save(self._store)
            if everything:
                self._record(Gap(Reason.UNFINISHED))
                for change in self._deferred.values():
                    self._store.update_waiting(change)
                for corpus in self._schedule.corpora:
                    self._store.write(corpus.file, corpus.dumps())
                self._explorers.save(self._store)

    def _record(self, *gaps: Gap) -> None:
        if self._store is not None:
            statistics = self._summary.statistics
            self._store.record(replace(statistics, mishaps=[*statistics.mishaps, *gaps]), self._summary.as_past_run())

    def _record_start(self) -> None:
        """From now until the run's last write, its folder says that it is unfinished: a kill leaves no time to."""
        try:
            self._record(Gap(Reason.UNFINISHED))
        except InputError:  # the run goes on, so that it can print what it finds
            assert self._store is not None
            self._store.outdate_statistics()

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._abort(str(error))
