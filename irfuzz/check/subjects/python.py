"""Passes written in Python, on irfuzz's IR or from text to text.

The pass runs in a forked child, which hands back text. Judging happens here, out of the pass's reach.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from irfuzz import ir
from irfuzz.check.cases import source_text
from irfuzz.check.faults import death_fault
from irfuzz.check.judge import Case, add_failure, judge, unreadable
from irfuzz.check.options import Sampling
from irfuzz.check.oracles.hash_seeds import compare_seeds
from irfuzz.check.outcome import Kind, Outcome, Status, Subject
from irfuzz.check.subjects.attempts import Attempt, Extras, attempt_ir_pass, attempt_text_pass
from irfuzz.check.subjects.codegen import ONE_IN, cross_check
from irfuzz.check.subjects.user_code import TextPass, plain_function
from irfuzz.llvm import library
from irfuzz.passes import FunctionPass
from irfuzz.process import Death, Limits

# One function in so many gets each check.
_DEBUG_INFO = 8
_RERUN = 16
# These start programs, so one function in so many calls for them, and its whole batch shares the cost.
_HASH_SEEDS = 4096
_TWIN = 1024

_NO_HASH_SEEDS = "determinism: other hash seeds not checked, as a fresh Python could not run the pass"
_WHO_FIRED = {
    (True, True): "both fired",
    (True, False): "only this pass fired",
    (False, True): "only LLVM's pass fired",
    (False, False): "neither fired",
}


@dataclass(frozen=True, kw_only=True)
class PythonSubject(Sampling):
    """`spec` is the `--pass` string that loads it again, or None for an object that the caller made."""

    name: str
    transform: FunctionPass | TextPass
    spec: str | None
    load_twin: Callable[[], Subject | None] | None = None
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
        return plain_function(self.transform.function)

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

        attempts = self.guarded_map(attempt, range(len(functions)), limits, thorough)
        cases = [self._judge(*case, thorough) for case in zip(functions, sources, attempts, strict=True)]
        if any(self.samples(Kind.NONDETERMINISM, source, _HASH_SEEDS, thorough) for source in sources):
            self._vary_hash_seed([case for case in cases if case.text and not case.outcome.failures], limits)
        if self.options.jit is not False:
            ran = [case for case in cases if case.target]
            cross_check([case for case in ran if self.samples(Kind.CODEGEN, case.text, ONE_IN, thorough)], limits)
        if self.load_twin and any(self.samples(None, source, _TWIN, thorough) for source in sources):
            _compare_with(self.load_twin(), cases)
        return [case.outcome for case in cases]

    def _vary_hash_seed(self, cases: list[Case], limits: Limits) -> None:
        sources = [case.text for case in cases]
        faults = compare_seeds(self.transform, self.spec, sources, limits) if cases else None
        for index, case in enumerate(cases):
            case.outcome.tallies += ("determinism: other hash seeds" if faults else _NO_HASH_SEEDS,)
            if faults and (fault := faults[index]):
                add_failure(case.outcome, fault.on(case.source.name, sources[index]))

    def _judge(self, function: ir.Function, source: str, attempt: Attempt | Death, thorough: bool) -> Case:
        if isinstance(attempt, Death):
            if attempt.cause == "abandoned":
                return Case(function, Outcome(Status.INCONCLUSIVE, attempt.summary))
            attempt = Attempt(failures=[death_fault(attempt).on(function.name, source)])
        outcome = Outcome(Status.UNSUPPORTED, attempt.unsupported) if attempt.unsupported else Outcome(Status.UNCHANGED)
        target = None
        if attempt.target is not None:
            try:
                target = ir.parse(attempt.target, f"<output of {self.name}>").symbols.get(function.name)
            except ir.ParseError as error:
                return Case(function, Outcome(Status.UNSUPPORTED, unreadable(error)))
            outcome = judge(function, target, self.release, thorough, self.hints)
        for failure in attempt.failures:
            add_failure(outcome, failure)
        outcome.tallies += attempt.tallies
        return Case(function, outcome, target, source)


def _compare_with(twin: Subject | None, cases: list[Case]) -> None:
    """What LLVM's pass gets wrong is counted, but is no failure of the pass under test."""
    if twin is None:
        for case in cases:
            case.outcome.tallies += ("against LLVM's pass: not checked, for want of opt",)
        return
    for case, theirs in zip(cases, twin.examine([case.source for case in cases]), strict=True):
        fired = case.outcome.status is not Status.UNCHANGED, theirs.status is not Status.UNCHANGED
        words = [_WHO_FIRED[fired], *(f"LLVM's pass failed a check ({failure.kind})" for failure in theirs.failures)]
        case.outcome.tallies += tuple(f"against {twin.name}: {word}" for word in words)
