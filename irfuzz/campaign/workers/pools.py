"""Where jobs run: in this process, or in forked workers. cluster.py adds Dask."""

from __future__ import annotations

from functools import partial
from multiprocessing.connection import wait
from tempfile import TemporaryDirectory
from typing import Protocol

from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.campaign.workers.jobs import Job, Result
from irfuzz.campaign.workers.worker import Lost, Nudge, Worker, serve
from irfuzz.process.child import Child

Done = tuple[Job, Result | Lost]


class Pool(Protocol):
    processes: int

    @property
    def deserted_seconds(self) -> float:
        """For how long all of its workers have been gone. Local ones are replaced at once."""
        return 0

    @property
    def size(self) -> int:
        """How many jobs keep it busy."""
        return self.processes

    def submit(self, job: Job) -> None: ...

    def wait(self, seconds: float) -> list[Done]:
        """The jobs that have ended, as soon as there is one."""

    def nudge(self, nudge: Nudge) -> None: ...

    def close(self) -> None: ...


class InlinePool(Pool):
    processes = 1

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._jobs: list[Job] = []

    def submit(self, job: Job) -> None:
        self._jobs.append(job)

    def wait(self, seconds: float) -> list[Done]:
        jobs, self._jobs = self._jobs, []
        return [(job, self._runner.run(job)) for job in jobs]

    def nudge(self, nudge: Nudge) -> None:
        """No job is running when the coordinator is."""

    def close(self) -> None:
        self._runner.close()


class ForkPool(Pool):
    """Workers inherit the runner, so a pass may be a closure."""

    def __init__(self, runner: JobRunner, size: int) -> None:
        self.processes = size
        self._scratch = TemporaryDirectory(prefix="irfuzz-", ignore_cleanup_errors=True)
        self._idle = [Worker(lambda: Child(partial(serve, runner, self._scratch.name))) for _ in range(size)]
        self._busy: dict[object, tuple[Worker, Job]] = {}

    def submit(self, job: Job) -> None:
        worker = self._idle.pop()
        self._busy[worker.send(job)] = worker, job

    def wait(self, seconds: float) -> list[Done]:
        done: list[Done] = []
        for connection in wait(list(self._busy), seconds):  # type: ignore[arg-type]
            worker, job = self._busy.pop(connection)
            done.append((job, worker.receive()))
            self._idle.append(worker)
        return done

    def nudge(self, nudge: Nudge) -> None:
        for worker, _ in self._busy.values():
            worker.nudge(nudge)

    def close(self) -> None:
        for worker, _ in self._busy.values():
            worker.kill()
        for worker in self._idle:
            worker.retire()
        self._scratch.cleanup()
