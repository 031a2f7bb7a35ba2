"""LLVM's x86-64 back end: as a pass of its own, and as a second opinion on the interpreter for other passes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.check.cases import exported, source_text
from irfuzz.check.faults import death_fault
from irfuzz.check.judge import Case, add_failure, failed
from irfuzz.check.options import Sampling
from irfuzz.check.oracles.native_runs import NativeResult, compare_native
from irfuzz.check.outcome import Failure, Kind, Outcome, Status
from irfuzz.llvm import library
from irfuzz.process import Limits

ONE_IN = 32  # the share of changed functions that `cross_check` gets
LEVELS = {"codegen": (0, 2), "codegen-O0": (0,), "codegen-O2": (2,)}


@dataclass(frozen=True, kw_only=True)
class CodegenSubject(Sampling):
    name: str
    release = ir.LATEST_RELEASE
    default_strategies = ("mixed",)
    batch_size = 100

    @property
    def versions(self) -> dict[str, str]:
        return library.versions()

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        cases = [(function, [function]) for function in functions]
        results = compare_native(cases, self.limits(thorough), LEVELS[self.name])
        return [_outcome(function, result) for function, (result,) in zip(functions, results, strict=True)]


def _outcome(function: ir.Function, result: NativeResult) -> Outcome:
    if result.status is not Status.FAILED:
        return Outcome(result.status, result.summary, live=True if result.status is Status.OK else None)
    source = source_text(exported(function))
    if result.death and result.in_compiler:
        return failed(death_fault(result.death).on(function.name, source))
    return failed(_disagreement(result, "the function", function.name, source, ""))


def cross_check(cases: Sequence[Case], limits: Limits) -> None:
    """Run sources and targets natively. A back end that crashes says nothing of the pass, and is only counted."""
    sides = [
        (case, side, function)
        for case in cases
        for side, function in (("the source", case.source), ("the target", case.target))
        if isinstance(function, ir.Function) and not function.is_declaration
    ]
    results = compare_native([(function, [function]) for _, _, function in sides], limits)
    for (case, side, _), (result,) in zip(sides, results, strict=True):
        if result.status is Status.OK:
            case.outcome.tallies += ("native: agrees with the interpreter",)
        elif result.status is not Status.FAILED or result.in_compiler:
            case.outcome.tallies += (f"native: not checked: {result.summary}",)
        elif all(failure.kind is not Kind.CODEGEN for failure in case.outcome.failures):
            source = source_text(exported(case.source))
            target = source_text(case.target) if isinstance(case.target, ir.Function) else ""
            add_failure(case.outcome, _disagreement(result, side, case.source.name, source, target))


def _disagreement(result: NativeResult, side: str, name: str, source: str, target: str) -> Failure:
    heading = f"LLVM's x86-64 back end at -O{result.level} and irfuzz's interpreter disagree on {side}."
    return Failure(
        Kind.CODEGEN, result.summary, name, source, target, f"{heading}\n{result.detail}", "", result.witness
    )
