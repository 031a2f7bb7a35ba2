"""Calling a user's Python code on each function of a batch, under limits."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from irfuzz import ir
from irfuzz.check.cases import source_text
from irfuzz.check.faults import TimeUp, death_fault
from irfuzz.check.outcome import Outcome, Status
from irfuzz.check.subject import Case, Subject
from irfuzz.llvm import binding
from irfuzz.process import Death, isolated_map

Result = TypeVar("Result")


def run_each(
    subject: Subject, functions: Sequence[ir.Function], work: Callable[[int, str], Result], thorough: bool
) -> list[tuple[Case, Result | None]]:
    """`work` on the index and text of each function, in a child unless the options say otherwise.

    Each case holds any death on the way. Where that left no result, there is None.
    """
    cases = [Case(function, Outcome(Status.UNCHANGED), source_text(function)) for function in functions]
    limits, indices = subject.limits(thorough, [case.text for case in cases]), range(len(cases))

    def call(index: int) -> Result:
        return work(index, cases[index].text)

    def blame_batch(begun: range, death: Death) -> None:
        last = cases[begun[-1]]
        last.outcome.add(death_fault(death).on_batch(functions[begun.start : begun.stop], last.source))

    if not subject.options.isolate:
        return list(zip(cases, map(_interrupted_after(limits.seconds)(call), indices), strict=True))
    binding()
    results = isolated_map(call, indices, limits, patient=thorough, on_shared_crash=blame_batch)
    for case, death in zip(cases, results, strict=True):
        if isinstance(death, Death) and death.cause == "abandoned":
            case.outcome, case.text = Outcome(Status.INCONCLUSIVE, death.summary), ""
        elif isinstance(death, Death):
            case.outcome.add(death_fault(death).on(case.source.name, case.text))
    return [(case, None if isinstance(result, Death) else result) for case, result in zip(cases, results, strict=True)]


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
