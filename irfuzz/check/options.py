"""How a pass is run, and which of the costly checks a case gets."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn, Self, TypeVar
from zlib import crc32

from irfuzz.check.faults import TimeUp
from irfuzz.check.outcome import Kind
from irfuzz.llvm import binding
from irfuzz.process import Death, Limits, isolated_map

if TYPE_CHECKING:
    from irfuzz.interpret import Witness

Item = TypeVar("Item")
Result = TypeVar("Result")

_HURRY = 20


@dataclass(frozen=True)
class SubjectOptions:
    """`time_limit` is CPU seconds for one small function, and `memory_limit` is in MB, or 0 for none.

    `jit` cross-checks the interpreter with native code; None means for Python passes and findings. Without `isolate`, a
    Python pass runs in the calling process, where a debugger can follow it and only the time limit holds.
    """

    opt: str | None = None
    plugins: tuple[str, ...] = ()
    valgrind: bool = False
    jit: bool | None = None
    time_limit: float = 5.0
    memory_limit: int = 1024
    isolate: bool = True


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """The part of a subject that decides what to spend on a case."""

    options: SubjectOptions = field(default_factory=SubjectOptions)
    focus: Kind | None = None
    hints: tuple[Witness, ...] = ()

    def focused(self, kind: Kind, hints: Sequence[Witness] = ()) -> Self:
        """The same subject for reducing a failure: of the sampled checks it runs the one for `kind`, always.

        It tries `hints` as inputs, and waits less long for a hang, so confirm its last word with this subject.
        """
        return replace(self, focus=kind, hints=tuple(hints))

    def limits(self, thorough: bool) -> Limits:
        hurry = _HURRY if self.focus is Kind.HANG and not thorough else 1
        return Limits(self.options.time_limit / hurry, self.options.memory_limit << 20)

    def guarded_map(
        self, work: Callable[[Item], Result], items: Sequence[Item], limits: Limits, thorough: bool
    ) -> list[Result | Death]:
        """Run a Python pass on each item, in a child unless the options say otherwise."""
        if self.options.isolate:
            binding()
            return isolated_map(work, items, limits, patient=thorough)
        results: list[Result | Death] = []
        for item in items:
            with _interrupted_after(limits.seconds):
                results.append(work(item))
        return results

    def samples(self, kind: Kind | None, text: str, one_in: int, thorough: bool) -> bool:
        """Whether to run the check for `kind` on a function. Its text alone decides, so that runs repeat."""
        if thorough or self.focus is not None:
            return thorough or self.focus is kind
        return crc32(f"{kind}{text}".encode(errors="replace")) % one_in == 0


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
