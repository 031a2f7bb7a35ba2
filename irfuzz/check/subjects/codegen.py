"""LLVM's x86-64 back end as a pass of its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.check.cases import exported, source_text
from irfuzz.check.faults import death_fault
from irfuzz.check.oracles.native_runs import NativeResult, compare_native
from irfuzz.check.outcome import Outcome, Status, failed
from irfuzz.check.subject import Case, Subject

LEVELS = {"codegen": (0, 2), "codegen-O0": (0,), "codegen-O2": (2,)}
_HOST_TRIPLE = re.compile(r"|(?:x86_64|amd64)(?:-(?:pc|unknown|none|\w+(?=-linux)|linux|gnu|musl|elf|))*")
_BASELINE = {
    "target-cpu": ("x86-64", "generic"),
    "tune-cpu": ("x86-64", "generic"),
    "target-features": ("+64bit", "+cmov", "+cx8", "+fxsr", "+mmx", "+nopl", "+sse", "+sse2", "+x87"),
    "use-soft-float": ("false",),
}


@dataclass(frozen=True, kw_only=True)
class CodegenSubject(Subject):
    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        refusals = {function: _other_target(function) for function in functions}
        ours = [function for function in functions if not refusals[function]]
        results = compare_native([(each, [each]) for each in ours], self.limits(thorough), LEVELS[self.name])
        outcomes = {each: _outcome(each, result) for each, (result,) in zip(ours, results, strict=True)}
        return [Case(each, outcomes.get(each) or Outcome(Status.UNSUPPORTED, refusals[each])) for each in functions]


def _other_target(function: ir.Function) -> str:
    """What the function asks of the back end that a run would drop, or ""."""
    if not _HOST_TRIPLE.fullmatch(triple := function.module.triple):
        return f"it is for {triple}, and codegen compiles only for x86-64 Linux"
    for body in ir.reachable_symbols([function]):
        if isinstance(body, ir.Function) and not body.is_declaration:
            for name, usual in _BASELINE.items():
                given = str(body.attributes.get(f'"{name}"', "")).strip('"')
                if others := [each for each in given.split(",") if each and each not in usual]:
                    return f'it asks for "{name}"="{others[0]}", and codegen compiles only for the baseline CPU'
    return ""


def _outcome(function: ir.Function, result: NativeResult) -> Outcome:
    if result.status is not Status.FAILED:
        return Outcome(result.status, result.summary, live=True if result.status is Status.OK else None)
    if result.death and result.batch:
        return failed(death_fault(result.death).on_batch(result.batch, function))
    fault = death_fault(result.death) if result.death and result.in_compiler else result.disagreement("the function")
    return failed(fault.on(function.name, source_text(exported(function))))
