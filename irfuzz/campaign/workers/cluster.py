"""Running jobs on Dask distributed, with no shared file system.

Dask runs tasks in threads of a process that must survive, while irfuzz forks, uses signals and leaks through llvmlite.
So each Dask thread keeps an ordinary worker process of its own, and only passes messages to it.
"""

from __future__ import annotations

import math
import pickle
import queue
import secrets
import threading
import time
from contextlib import suppress
from typing import Any

from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.campaign.workers.jobs import Job, Result
from irfuzz.campaign.workers.pools import Done, Pool
from irfuzz.campaign.workers.remote_setup import RemoteSetup, serve_remotely
from irfuzz.campaign.workers.worker import Lost, Nudge, Worker
from irfuzz.errors import InputError
from irfuzz.process.child import FreshChild

try:
    import distributed
except ImportError:
    raise InputError("--scheduler needs Dask: install irfuzz with its extra, as `irfuzz[dask]`") from None

CONNECT_SECONDS = 10
FETCH_SECONDS = 10.0
RECOUNT_SECONDS = 2.0
JOBS_PER_THREAD = 2  # one runs while the next is on its way

_workers: dict[tuple[str, int], Worker] = {}  # on a Dask worker, by campaign and thread
_busy: set[Worker] = set()


class DaskPool(Pool):
    """Dask gives the tasks of a lost worker to the others."""

    def __init__(self, runner: JobRunner, address: str) -> None:
        try:
            connect: Any = distributed.Client
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"--scheduler {address}: {error}") from None
        self._address = address
        self._campaign = secrets.token_hex(8)
        # A task's result, and not scattered data, so that Dask can make it again when its holders are lost.
        self._setup = self._client.submit(bytes, pickle.dumps(RemoteSetup.of(runner)), pure=False)
        self._jobs: dict[Any, Job] = {}
        self._ended: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._unfetched: set[Any] = set()  # polled, as Dask calls back at once for a lost future
        self._last_staffed = math.inf
        self._count_threads()

    @property
    def deserted_seconds(self) -> float:
        return max(0, self._counted - self._last_staffed)

    @property
    def size(self) -> int:
        return JOBS_PER_THREAD * self.processes

    def submit(self, job: Job) -> None:
        with suppress(distributed.client.ClosedClientError, distributed.client.FutureCancelledError):  # `wait` tells
            future = self._client.submit(_run, self._campaign, self._setup, pickle.dumps(job), pure=False)
            self._jobs[future] = job
            future.add_done_callback(self._ended.put)

    def wait(self, seconds: float) -> list[Done]:
        if self._client.status != "running":
            raise InputError(f"the scheduler at {self._address} is gone")
        if time.monotonic() > self._counted + RECOUNT_SECONDS:
            self._count_threads()
        for future in [each for each in self._unfetched if each.done()]:
            self._unfetched.remove(future)
            self._ended.put(future)
        try:
            future = self._ended.get(timeout=seconds)
        except queue.Empty:
            return []
        self._last_staffed = time.monotonic()  # a worker may come and go between two counts
        if (result := _fetch(future)) is None:
            self._unfetched.add(future)
            return []
        return [(self._jobs.pop(future), result)]

    def nudge(self, nudge: Nudge) -> None:
        self._on_every_worker(_nudge, nudge)

    def close(self) -> None:
        with suppress(OSError):
            self._client.cancel(list(self._jobs))
        self._on_every_worker(_dismiss)
        self._client.close(timeout=1)

    def _count_threads(self) -> None:
        """Workers may come and go. With none, jobs wait in the scheduler for the first."""
        self._counted, threads = time.monotonic(), 0
        with suppress(OSError):
            threads = sum(self._client.nthreads().values())
        self.processes = max(1, threads)
        if threads:
            self._last_staffed = self._counted

    def _on_every_worker(self, action: Any, *arguments: object) -> None:
        """A worker that does not answer must not hold up the end of the run."""
        client = self._client
        with suppress(OSError, TimeoutError):
            if client.status == "running":
                client.run(action, self._campaign, *arguments, on_error="ignore", callback_timeout=0.7)


def _fetch(future: Any) -> Result | Lost | None:
    """None if the result was lost with its worker. Dask then makes it again, which takes another worker."""
    try:
        return pickle.loads(future.result(timeout=FETCH_SECONDS)) if future.done() else None
    except ImportError as error:
        return Result(refusal=f"a Dask worker cannot run irfuzz: {error}")
    except (Exception, distributed.client.FutureCancelledError) as error:
        return None if isinstance(error, TimeoutError) and future.status != "error" else Lost(type(error).__name__)


def _run(campaign: str, setup: bytes, job: bytes) -> bytes:
    def start() -> FreshChild:
        child = FreshChild(serve_remotely)
        child.connection.send_bytes(setup)
        return child

    worker = _workers.setdefault((campaign, threading.get_ident()), Worker(start))
    _busy.add(worker)
    try:
        worker.send(pickle.loads(job))
        return pickle.dumps(worker.receive())
    finally:
        _busy.discard(worker)


def _nudge(campaign: str, nudge: Nudge) -> None:
    for (owner, _), worker in list(_workers.items()):
        if owner == campaign:
            worker.nudge(nudge)


def _dismiss(campaign: str) -> None:
    for key in [key for key in _workers if key[0] == campaign]:
        worker = _workers.pop(key)
        if worker in _busy:
            worker.nudge(Nudge.DIE)
        else:
            worker.retire()
