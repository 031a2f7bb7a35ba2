"""The life of a worker process, seen from inside and from outside."""

from __future__ import annotations

import gc
import os
import signal
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from multiprocessing.connection import Connection
from typing import Any

import psutil

from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.campaign.workers.jobs import Interrupted, Job, Result
from irfuzz.process.child import Child
from irfuzz.process.watch import Death

# llvmlite leaks, and interned types and constants pile up: a worker that has grown by this much is replaced.
MAX_GROWTH = 128 << 20
# What it must hold for each further pass is no leak, and a new worker would only load it again.
GROWTH_PER_PASS = 16 << 20
# No batch takes this long unless irfuzz itself loops. A pass's time is spent in children, and not counted.
MAX_JOB_CPU_SECONDS = 900


class Nudge(Enum):
    HURRY = signal.SIGUSR1
    ABANDON = signal.SIGUSR2
    DIE = signal.SIGKILL


@dataclass(slots=True)
class Lost:
    """A job whose worker died."""

    why: str


def serve(runner: JobRunner, scratch: str, connection: Connection[Any, Any], idle_seconds: float | None = None) -> None:
    """Run jobs until told to stop. Temporary files go to `scratch`, whose owner removes them even after a kill."""
    tempfile.tempdir = os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = scratch
    is_working = False

    def abandon(*_: object) -> None:
        nonlocal is_working
        if is_working:
            is_working = False
            raise Interrupted

    signal.signal(Nudge.HURRY.value, lambda *_: setattr(runner, "hurried", True))
    signal.signal(Nudge.ABANDON.value, abandon)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGVTALRM):
        signal.signal(number, signal.SIG_DFL)
    # IR is full of cycles, and dies a batch at a time: collecting in the middle of one would free nothing.
    gc.freeze()
    gc.set_threshold(500_000, 2, 2)
    process = psutil.Process()
    ceiling = process.memory_info().rss + MAX_GROWTH + GROWTH_PER_PASS * (len(runner.subjects) - 1)
    is_last = False
    try:
        while not is_last and connection.poll(idle_seconds) and (job := connection.recv()) is not None:
            signal.setitimer(signal.ITIMER_VIRTUAL, MAX_JOB_CPU_SECONDS)
            is_working = True
            result = runner.run(job)
            is_working = False
            is_last = process.memory_info().rss > ceiling
            connection.send((result, is_last))
            gc.collect(1)
    except Interrupted:
        pass
    finally:
        runner.close()


class Worker:
    """The outside of a worker. It starts a process when it needs one, and takes one job at a time."""

    def __init__(self, start: Callable[[], Child]) -> None:
        self._start = start
        self.child: Child | None = None

    def send(self, job: Job) -> Connection[Any, Any]:
        """Returns the connection that turns readable when `receive` will not block."""
        if self.child is not None and self.child.connection.poll():  # it ended while idle
            self.kill()
        self.child = self.child or self._start()
        try:
            self.child.connection.send(job)
        except ConnectionError:
            self.child.signal(signal.SIGKILL)
        return self.child.connection

    def receive(self) -> Result | Lost:
        assert self.child is not None
        try:
            reply: tuple[Result, bool] = self.child.connection.recv()
        except (EOFError, OSError):
            return Lost(Death("crash", self.kill(), "").summary)
        result, is_last = reply
        if is_last:
            self.retire()
        return result

    def nudge(self, nudge: Nudge) -> None:
        if child := self.child:
            child.signal(nudge.value)

    def retire(self) -> None:
        """End an idle worker, giving it a moment to clean up."""
        if self.child is not None:
            try:
                self.child.connection.send(None)
                self.child.connection.poll(0.5)
            except OSError:
                pass
            self.kill()

    def kill(self) -> int:
        child, self.child = self.child, None
        return 0 if child is None else child.kill()
