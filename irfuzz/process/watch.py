"""Watching a child process: the limits on it, and how it ended."""

from __future__ import annotations

import mmap
import os
import selectors
import signal
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import IO, Literal, cast

import psutil

_TICK = 0.05  # seconds between looks at a silent child
_TICKS_PER_CPU_CHECK = 10
_LOG_BYTES = 1 << 18
OUTPUT_BYTES = 1 << 28
_IMPATIENCE = 50
_LEAST_PATIENCE = 0.1  # seconds; a sound function may need that long to be compiled
_OUT_OF_MEMORY = ("MemoryError", "out of memory", "bad_alloc", "Cannot allocate memory", "memory allocation of")
_IDLE = (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE)
_SENT_FROM_OUTSIDE = (-signal.SIGKILL, -signal.SIGTERM, -signal.SIGINT, -signal.SIGHUP)


@dataclass(frozen=True, slots=True)
class Limits:
    """`seconds` of CPU time, or twice as long asleep; `memory` in bytes beyond what the caller holds, 0 for any."""

    seconds: float = 5.0
    memory: int = 1 << 30

    def for_text(self, length: int) -> Limits:
        """Large input gets more of both."""
        return Limits(self.seconds * (1 + length / 50_000), self.memory and self.memory + 200 * length)

    def impatient(self) -> Limits:
        return replace(self, seconds=max(self.seconds / _IMPATIENCE, min(self.seconds, _LEAST_PATIENCE)))


@dataclass(frozen=True, slots=True)
class Death:
    """How a child ended without a result. `status` is its exit status, or minus a signal; `log` is what it printed.

    "abandoned" is no verdict: after one hang in a batch, the rest are given up on much sooner.
    """

    cause: Literal["crash", "hang", "memory", "abandoned"]
    status: int
    log: str

    @property
    def summary(self) -> str:
        if self.cause == "crash":
            return f"killed by {_signal_name(-self.status)}" if self.status < 0 else f"exited with status {self.status}"
        return {
            "hang": "did not end within the time limit",
            "memory": "ran past the memory limit",
            "abandoned": "not waited for, after a hang in the same batch",
        }[self.cause]

    @property
    def may_be_from_outside(self) -> bool:
        return self.cause == "crash" and self.status in _SENT_FROM_OUTSIDE


class Progress:
    """A counter that a forked child shares with its supervisor. Each step renews the child's limits."""

    def __init__(self) -> None:
        self._shared = memoryview(mmap.mmap(-1, 8)).cast("Q")

    @property
    def steps(self) -> int:
        return self._shared[0]

    def step(self) -> None:
        self._shared[0] += 1


def kill_group(group: int, number: int = signal.SIGKILL) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


def _signal_name(number: int) -> str:
    return next((known.name for known in signal.Signals if known == number), f"signal {number}")


class Supervisor:
    """Collects what a child writes until it ends, and ends it if it sleeps, works or writes without end."""

    def __init__(self, pid: int, limits: Limits, progress: Progress | None = None) -> None:
        self.pid, self.limits, self.progress = pid, limits, progress
        self.output, self.log = bytearray(), bytearray()
        self.stopped_for: Literal["hang", "memory"] | None = None
        self._steps = self._ticks = self._ticks_asleep = 0
        self._cpu_before: float | None = None
        self._reaped: int | None = None

    @property
    def log_text(self) -> str:
        return self.log.decode(errors="replace")

    def wait(self, output: int, log: int, feed: tuple[IO[bytes], memoryview] | None = None) -> int:
        """The exit status. The child is left unreaped, so that its group's number cannot go to another."""
        with selectors.PollSelector() as selector:
            selector.register(output, selectors.EVENT_READ, self.output)
            selector.register(log, selectors.EVENT_READ, self.log)
            if feed:
                os.set_blocking(feed[0].fileno(), False)
                selector.register(feed[0], selectors.EVENT_WRITE, feed[1])
            looked = time.monotonic()
            while selector.get_map():
                for key, _ in selector.select(_TICK):
                    (self._read if key.events == selectors.EVENT_READ else self._write)(selector, key)
                if time.monotonic() - looked >= _TICK:
                    looked = time.monotonic()
                    if self._status() is None:
                        self._look()
                    else:  # what it started may still hold the pipes
                        kill_group(self.pid)
                        if not selector.select(0):
                            break
        pause = 0.0002
        while (status := self._status()) is None:
            time.sleep(pause)
            if (pause := min(2 * pause, _TICK)) == _TICK:
                self._look()
        return status

    def _status(self) -> int | None:
        if not hasattr(os, "waitid"):  # macOS before Python 3.13, where a child cannot be left unreaped
            if self._reaped is None and (waited := os.waitpid(self.pid, os.WNOHANG))[0]:
                self._reaped = os.waitstatus_to_exitcode(waited[1])
            return self._reaped
        ended = os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        if ended is None:
            return None
        return ended.si_status if ended.si_code == os.CLD_EXITED else -ended.si_status

    def _read(self, selector: selectors.BaseSelector, key: selectors.SelectorKey) -> None:
        chunk = os.read(key.fd, 1 << 16)
        key.data.extend(chunk)
        if not chunk:
            selector.unregister(key.fd)
        elif key.data is self.log:
            del self.log[_LOG_BYTES // 2 : -_LOG_BYTES // 2]
        elif len(self.output) > OUTPUT_BYTES:
            self.stopped_for = "memory"
            kill_group(self.pid)

    def _write(self, selector: selectors.BaseSelector, key: selectors.SelectorKey) -> None:
        try:
            rest = key.data[os.write(key.fd, key.data) :]
        except BrokenPipeError:
            rest = b""
        if rest:
            selector.modify(key.fileobj, key.events, rest)
        else:
            selector.unregister(key.fileobj)
            cast(IO[bytes], key.fileobj).close()

    def _look(self) -> None:
        if self.stopped_for:
            kill_group(self.pid)
            return
        if self.progress and self.progress.steps != self._steps:
            self._steps, self._ticks, self._ticks_asleep, self._cpu_before = self.progress.steps, 0, 0, None
        self._ticks += 1
        self._ticks_asleep += _is_asleep(self.pid)
        if self._ticks_asleep * _TICK > 2 * self.limits.seconds or self._has_worked_too_long():
            self.stopped_for = "hang"
            kill_group(self.pid, signal.SIGPROF)  # Python prints where it was
            kill_group(self.pid, signal.SIGCONT)

    def _has_worked_too_long(self) -> bool:
        """The child's own limit misses what the programs that it starts use, and it may have lifted it."""
        if self._ticks % _TICKS_PER_CPU_CHECK:
            return False
        used = _cpu_seconds(self.pid)
        self._cpu_before = used if self._cpu_before is None else self._cpu_before
        return used - self._cpu_before > 3 * self.limits.seconds + 2

    def death(self, status: int) -> Death:
        log = self.log_text
        if self.stopped_for:
            return Death(self.stopped_for, status, log)
        if status in (-signal.SIGPROF, -signal.SIGXCPU, 128 + signal.SIGXCPU):  # the last is a shell's word for it
            return Death("hang", status, log)
        return Death("memory" if any(words in log for words in _OUT_OF_MEMORY) else "crash", status, log)


def _cpu_seconds(pid: int) -> float:
    """Of a process and all that it started."""
    total = 0.0
    with suppress(psutil.NoSuchProcess):
        for member in [child := psutil.Process(pid), *child.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                total += sum(member.cpu_times()[:4])
    return total


def _is_asleep(pid: int) -> bool:
    """Whether no thread of the process, or of any that it started, wants a core."""
    with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
        child = psutil.Process(pid)
        if child.status() not in _IDLE:
            return False
        family = [child, *child.children(recursive=True)]
        if sys.platform == "linux":  # where a process has the status of its first thread
            family = [psutil.Process(thread.id) for member in family for thread in member.threads()]
        return all(member.status() in _IDLE for member in family)
    return False
