"""LLVM's x86-64 back end as a pass of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.check.cases import exported, source_text
from irfuzz.check.faults import death_fault
from irfuzz.check.oracles.native_runs import NativeResult, compare_native
from irfuzz.check.outcome import Outcome, Status, failed
from irfuzz.check.subject import Case, Subject

LEVELS = {"codegen": (0, 2), "codegen-O0": (0,), "codegen-O2": (2,)}


@dataclass(frozen=True, kw_only=True)
class CodegenSubject(Subject):
    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        results = compare_native([(each, [each]) for each in functions], self.limits(thorough), LEVELS[self.name])
        return [Case(each, _outcome(each, result)) for each, (result,) in zip(functions, results, strict=True)]


def _outcome(function: ir.Function, result: NativeResult) -> Outcome:
    if result.status is not Status.FAILED:
        return Outcome(result.status, result.summary, live=True if result.status is Status.OK else None)
    fault = death_fault(result.death) if result.death and result.in_compiler else result.disagreement("the function")
    return failed(fault.on(function.name, source_text(exported(function))))
