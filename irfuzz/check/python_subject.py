"""Passes written in Python, on irfuzz's IR or from text to text.

The pass runs in a forked child, which hands back text. Judging happens here, out of the pass's reach.
"""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

from irfuzz import ir
from irfuzz.check.attempts import Attempt, Extras, TextPass, attempt_ir_pass, attempt_text_pass
from irfuzz.check.cases import source_text
from irfuzz.check.faults import TimeUp, death_fault
from irfuzz.check.judge import add_failure, judge
from irfuzz.check.options import Sampling
from irfuzz.check.outcome import Kind, Outcome, Status
from irfuzz.llvm import Death, binding, isolated_map, library
from irfuzz.passes import FunctionPass

# One function in so many gets each check.
_DEBUG_INFO = 8
_RERUN = 16


@dataclass(frozen=True, kw_only=True)
class PythonSubject(Sampling):
    """`spec` is the `--pass` string that loads it again, or None for an object that the caller made."""

    name: str
    transform: FunctionPass | TextPass
    spec: str | None
    release = ir.LATEST_RELEASE
    batch_size = 100

    @property
    def default_strategies(self) -> tuple[str, ...]:
        return (isinstance(self.transform, FunctionPass) and self.transform.strategies) or ("mixed",)

    @property
    def versions(self) -> dict[str, str]:
        return library.versions()

    @property
    def python_function(self) -> Callable[[Any], object]:
        """The user's own code, for measuring its coverage."""
        code = self.transform.function
        while isinstance(code, partial):
            code = code.func
        return code

    def exercise(self, function: ir.Function) -> None:
        """Run the pass here and now, with no check. It may change the function, and may raise."""
        if isinstance(self.transform, TextPass):
            self.transform.function(source_text(function))
        else:
            self.transform.run(function)

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        sources = [source_text(function) for function in functions]
        limits = self.limits(thorough).for_text(max(map(len, sources), default=0))

        def attempt(index: int) -> Attempt:
            source = sources[index]
            extras = Extras(
                debug_info=self.samples(Kind.DEBUG_INFO, source, _DEBUG_INFO, thorough),
                reruns=self.samples(Kind.NONDETERMINISM, source, _RERUN, thorough)
                * (8 if thorough or self.focus else 1),
            )
            if isinstance(self.transform, TextPass):
                return attempt_text_pass(self.transform, functions[index], source, extras)
            return attempt_ir_pass(self.transform, functions[index], source, extras)

        attempts: list[Attempt | Death] = []
        if self.options.isolate:
            binding()
            attempts = isolated_map(attempt, range(len(functions)), limits, patient=thorough)
        else:
            for index in range(len(functions)):
                with _interrupted_after(limits.seconds):
                    attempts.append(attempt(index))
        return [self._judge(*case, thorough) for case in zip(functions, sources, attempts, strict=True)]

    def _judge(self, function: ir.Function, source: str, attempt: Attempt | Death, thorough: bool) -> Outcome:
        if isinstance(attempt, Death):
            if attempt.cause == "abandoned":
                return Outcome(Status.INCONCLUSIVE, attempt.summary)
            attempt = Attempt(failures=[death_fault(attempt).on(function.name, source)])
        outcome = Outcome(Status.UNSUPPORTED, attempt.unsupported) if attempt.unsupported else Outcome(Status.UNCHANGED)
        if attempt.target is not None:
            try:
                target = ir.parse(attempt.target, f"<output of {self.name}>").symbols.get(function.name)
            except ir.ParseError as error:
                return Outcome(Status.UNSUPPORTED, f"irfuzz cannot read the output: {str(error).splitlines()[0]}")
            outcome = judge(function, target, self.release, thorough, self.hints)
        for failure in attempt.failures:
            add_failure(outcome, failure)
        outcome.tallies += attempt.tallies
        return outcome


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
