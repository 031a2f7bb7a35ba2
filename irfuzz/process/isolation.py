"""Running code that may crash, hang or eat all memory: a callable in a forked child, or a program.

Limits count CPU time and sleep, never time spent waiting for a core, so a loaded machine causes no hang.
Each child leads its own process group, which the kernel kills when the caller ends, however it ends.
"""

from __future__ import annotations

import faulthandler
import fcntl
import gc
import io
import math
import os
import pickle
import resource
import signal
import subprocess
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import NoReturn, TypeVar

import psutil

from irfuzz.process.watch import Death, Limits, Progress, Supervisor, kill_group

Item = TypeVar("Item")
Result = TypeVar("Result")

_INTERRUPTS = (signal.SIGINT, signal.SIGTERM)
_FAULTS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGABRT)


@dataclass(frozen=True, slots=True)
class Output:
    text: str
    log: str


def isolated(work: Callable[[], Result], limits: Limits) -> Result | Death:
    """Call `work` in a forked child. Its result must pickle; an exception that it raises is raised here."""
    return isolated_map(lambda _: work(), [None], limits)[0]


def isolated_map(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    limits: Limits,
    *,
    patient: bool = False,
    on_shared_crash: Callable[[range, Death], object] = lambda *_: None,
) -> list[Result | Death]:
    """`work(item)` for each item, in one child unless it dies. The limits hold for each item.

    An item is blamed for a crash only if it was the child's first, so never for damage done by an earlier one.
    `on_shared_crash` hears of a crash that did not come again then, with the indices of all that the child had begun.
    """
    shared: list[tuple[range, Death]] = []
    results: list[Result | Death] = []
    has_hung, retried = False, -1
    while len(results) < len(items):
        done, death = _fork(work, items[len(results) :], limits.impatient() if has_hung else limits)
        results += done
        if death is None:
            break
        if death.cause == "hang":
            results.append(replace(death, cause="abandoned") if has_hung else death)
            has_hung = not patient
        elif death.may_be_from_outside and not done and retried != len(results):
            retried = len(results)
        elif not done:
            results.append(death)
        elif death.cause == "crash" and not death.may_be_from_outside:
            shared.append((range(len(results) - len(done), len(results) + 1), death))
    for begun, death in shared:
        if not isinstance(results[begun[-1]], Death):
            on_shared_crash(begun, death)
    return results


_clock: tuple[float, Progress] | None = None  # set in a child only: the seconds for an item


def restart_clock() -> None:
    """Give the current item of `isolated_map` its whole time limit again. Outside a child, do nothing."""
    if _clock:
        signal.setitimer(signal.ITIMER_PROF, _clock[0])
        _clock[1].step()


def run_program(
    command: Sequence[str], stdin: bytes, limits: Limits, env: Mapping[str, str] | None = None, cwd: str | None = None
) -> Output | Death:
    """Run a program with no shell. `env` adds to the environment. Any exit status but 0 is a death."""
    result = _spawn(command, stdin, limits, env or {}, cwd)
    if isinstance(result, Death) and result.may_be_from_outside:
        return _spawn(command, stdin, limits, env or {}, cwd)
    return result


def _spawn(
    command: Sequence[str], stdin: bytes, limits: Limits, env: Mapping[str, str], cwd: str | None
) -> Output | Death:
    pipe = subprocess.PIPE
    with (
        _pipe() as (lifeline, _),
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env={**os.environ, **env}, process_group=0,
            pass_fds=[lifeline.fileno()], cwd=cwd,
        ) as child,
    ):  # fmt: skip
        assert child.stdin and child.stdout and child.stderr
        try:
            tie(lifeline.fileno(), child.pid)
            with suppress(ProcessLookupError):  # a program does its work only once it has its input
                restrict(child.pid, limits)
            feed = child.stdin, memoryview(stdin)
            watch = Supervisor(child.pid, limits)
            status = watch.wait(child.stdout.fileno(), child.stderr.fileno(), feed)
        finally:
            kill_group(child.pid)
    return watch.death(status) if status else Output(watch.output.decode(errors="replace"), watch.log_text)


def restrict(pid: int, limits: Limits) -> None:
    if sys.platform == "linux":
        seconds = math.ceil(limits.seconds)
        _lower(pid, resource.RLIMIT_CORE, 0, 0)
        _lower(pid, resource.RLIMIT_CPU, seconds, seconds + 2)  # between the two, LLVM prints where it was
        if limits.memory:
            _lower(pid, resource.RLIMIT_DATA, limits.memory, limits.memory)


def _lower(pid: int, which: int, soft: int, hard: int) -> None:
    ceiling = resource.getrlimit(which)[1]
    if ceiling == resource.RLIM_INFINITY or hard <= ceiling:
        resource.prlimit(pid, which, (soft, hard))


def _fork(work: Callable[[Item], Result], items: Sequence[Item], limits: Limits) -> tuple[list[Result], Death | None]:
    progress = Progress()
    with _pipe() as (lifeline, held), _pipe() as (results, results_end), _pipe() as (log, log_end):
        # Until the child has its own handlers, an interrupt would send it back into the caller's code.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            with warnings.catch_warnings(
                action="ignore", category=DeprecationWarning
            ):  # of threads, which it leaves be
                pid = os.fork()
            if pid == 0:
                _serve(work, items, limits, progress, (lifeline, held), results_end, log_end)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        try:
            with suppress(PermissionError, ProcessLookupError):  # the child does it too: either may run first
                os.setpgid(pid, pid)
            results_end.close()
            log_end.close()
            watch = Supervisor(pid, limits, progress)
            status = watch.wait(results.fileno(), log.fileno())
        finally:
            kill_group(pid)
            with suppress(ChildProcessError):  # the supervisor may have had to reap it
                os.waitpid(pid, 0)
    done: list[Result] = []
    stream = io.BytesIO(watch.output)
    with suppress(EOFError, pickle.UnpicklingError):  # the child may have died in the middle of a result
        while len(done) < len(items):
            result, error = pickle.load(stream)
            if error is not None:
                raise error
            done.append(result)
    return done, None if len(done) == len(items) else watch.death(status)


def _serve(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    limits: Limits,
    progress: Progress,
    lifeline: tuple[io.FileIO, io.FileIO],
    results: io.FileIO,
    log: io.FileIO,
) -> NoReturn:
    global _clock
    status, room = 1, resource.getrlimit(resource.RLIMIT_DATA)
    try:
        os.setpgid(0, 0)
        tie(lifeline[0].fileno(), os.getpid())
        lifeline[1].close()
        settle(log.fileno(), limits)
        _clock = limits.seconds, progress
        stream = io.BufferedWriter(results)
        for item in items:
            restart_clock()
            try:
                message = pickle.dumps((work(item), None))
            except MemoryError:
                raise
            except Exception as error:
                error.add_note(f"In a child process:\n{traceback.format_exc()}")
                message = pickle.dumps((None, error))
            stream.write(message)
            stream.flush()
        signal.setitimer(signal.ITIMER_PROF, 0)
        _save_coverage()
        status = 0
    except BaseException:
        resource.setrlimit(resource.RLIMIT_DATA, room)  # printing a MemoryError takes memory
        traceback.print_exc()
    finally:
        os._exit(status)


def settle(log: int, limits: Limits) -> None:
    """Cut a forked child loose from the caller's terminal, signal handlers and garbage."""
    gc.freeze()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(log, 1)
    os.dup2(log, 2)
    sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(log, "w", closefd=False), "utf-8", "replace", None, True)
    faulthandler.unregister(signal.SIGPROF)
    faulthandler.disable()
    for number in (*_INTERRUPTS, *_FAULTS, signal.SIGPROF):
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _INTERRUPTS)
    faulthandler.enable(log, all_threads=False)
    faulthandler.register(signal.SIGPROF, log, all_threads=False, chain=True)
    if sys.platform == "linux":
        _lower(0, resource.RLIMIT_CORE, 0, 0)
        if limits.memory:
            ceiling = psutil.Process().memory_info().data + limits.memory
            _lower(0, resource.RLIMIT_DATA, ceiling, resource.getrlimit(resource.RLIMIT_DATA)[1])


def _save_coverage() -> None:
    """A child ends without exit handlers, so coverage.py would lose the lines that it ran."""
    coverage = sys.modules.get("coverage")
    if coverage and (measuring := coverage.Coverage.current()):
        measuring.stop()
        measuring.save()


@contextmanager
def _pipe() -> Iterator[tuple[io.FileIO, io.FileIO]]:
    reading, writing = os.pipe()
    with io.FileIO(writing, "w") as writer, io.FileIO(reading, "r") as reader:
        yield reader, writer


def tie(lifeline: int, group: int) -> None:
    """Have the kernel kill a process group when the last writer of a pipe is gone.

    PR_SET_PDEATHSIG would reach the child alone, and not the programs that a wrapper script starts.
    """
    if sys.platform == "linux":
        with suppress(ProcessLookupError):
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, -group)
            fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
