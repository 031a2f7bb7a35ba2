"""Calling a user's Python code on each item of a batch, under limits."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from irfuzz.check.faults import TimeUp
from irfuzz.check.subject import Subject
from irfuzz.llvm import binding
from irfuzz.process import Death, isolated_map

Result = TypeVar("Result")


def guarded_map(
    subject: Subject, work: Callable[[int], Result], sources: Sequence[str], thorough: bool
) -> list[Result | Death]:
    """`work` on the index of each source, in a child unless the options say otherwise."""
    limits = subject.limits(thorough, sources)
    if subject.options.isolate:
        binding()
        return isolated_map(work, range(len(sources)), limits, patient=thorough)
    return [_interrupted_after(limits.seconds)(work)(index) for index in range(len(sources))]


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """CPU time, so that sitting in a debugger uses none. Python runs signal handlers in the main thread only."""

    def interrupt(*_: object) -> NoReturn:
        raise TimeUp

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
