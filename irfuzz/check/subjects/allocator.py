"""Register allocators, checked three ways: symbolically, natively, and with and without debug values.

Lowering, allocation and the checks on machine IR run in a child, which hands back text and assembly.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from irfuzz import ir, x86
from irfuzz.check.cases import difference, source_text
from irfuzz.check.faults import Fault, death_fault, run_watched
from irfuzz.check.judge import add_failure, failed
from irfuzz.check.options import Sampling
from irfuzz.check.oracles.native_runs import NativeResult, compare_native
from irfuzz.check.outcome import Kind, Outcome, Status
from irfuzz.check.subjects.attempts import unsteady
from irfuzz.check.subjects.user_code import plain_function
from irfuzz.llvm import library
from irfuzz.native.assemble import assembled
from irfuzz.native.harness import ASSEMBLED
from irfuzz.process import Death, Limits, restart_clock
from irfuzz.x86.emit import Assembly, emit_assembly

_LIFETIME = (Kind.LEAK, Kind.USE_AFTER_ERASE)
_RERUNS_BEFORE_BLAMING_DEBUG_VALUES = 8


@dataclass(slots=True)
class _Allocation:
    """`assembly` is set if the output is well formed, even if it is wrong."""

    text: str = ""
    faults: list[Fault] = field(default_factory=list)
    assembly: Assembly | None = None
    unsupported: str = ""
    tallies: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AllocatorSubject(Sampling):
    name: str
    allocator: x86.Allocator
    release = ir.LATEST_RELEASE
    default_strategies = ("registers",)
    batch_size = 25

    @property
    def versions(self) -> dict[str, str]:
        return library.versions()

    @property
    def python_function(self) -> Callable[[Any], object]:
        return plain_function(self.allocator.function)

    def exercise(self, function: ir.Function) -> None:
        """Run the allocator here and now, with no check. It may raise."""
        with suppress(x86.NotSelectable):
            self.allocator(x86.lower(function))

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        sources = [source_text(function) for function in functions]
        limits = self.limits(thorough).for_text(max(map(len, sources), default=0))

        def allocate(index: int) -> _Allocation:
            return _allocate(self.allocator, functions[index], f"{ASSEMBLED}{index}")

        allocations = self.guarded_map(allocate, range(len(functions)), limits, thorough)
        outcomes = list(map(_outcome, functions, sources, allocations))
        if self.options.jit is not False and (thorough or self.focus in (None, Kind.CODEGEN)):
            _run_natively(list(zip(functions, allocations, outcomes, strict=True)), limits, thorough)
        return outcomes


def _outcome(function: ir.Function, source: str, allocation: _Allocation | Death) -> Outcome:
    if isinstance(allocation, Death):
        if allocation.cause == "abandoned":
            return Outcome(Status.INCONCLUSIVE, allocation.summary)
        return failed(death_fault(allocation).on(function.name, source))
    if allocation.unsupported:
        return Outcome(Status.UNSUPPORTED, allocation.unsupported)
    if allocation.faults:
        return failed(*[fault.on(function.name, source, allocation.text) for fault in allocation.faults])
    return Outcome(Status.OK, "the allocation is right on every path; not run natively", tallies=allocation.tallies)


def _allocate(allocator: x86.Allocator, function: ir.Function, symbol: str) -> _Allocation:
    try:
        original = x86.lower(function)
    except x86.NotSelectable as reason:
        return _Allocation(unsupported=f"instruction selection does not cover {reason}")
    output = _run(allocator, original, debug_values=True)
    if isinstance(output, Fault):
        return _Allocation(faults=[output])
    allocated, text = output
    errors = x86.check_allocation(original, allocated)
    # A lost value also makes its locations wrong, which is no second bug.
    errors = [error for error in errors if error.kind == "miscompile"] or errors
    allocation = _Allocation(text, [_explained(error, original, allocated) for error in errors])
    if all(error.kind != "invalid-ir" for error in errors):
        allocation.assembly = emit_assembly(allocated, symbol, len(function.args))
        if fault := _without_debug_values(allocator, original, _code(text)):
            allocation.faults.append(fault)
    allocation.tallies += ("allocator: spilled",) * (" = SPILL " in text)
    allocation.tallies += ("allocator: used callee-saved registers",) * bool(allocated.saved)
    return allocation


def _run(
    allocator: x86.Allocator, original: x86.MachineFunction, *, debug_values: bool, origins: bool = False
) -> tuple[x86.MachineFunction, str] | Fault:
    """An allocated copy, and its text."""
    function = original.clone(debug_values=debug_values)
    restart_clock()
    fault = run_watched(lambda: allocator(function), origins)
    restart_clock()
    if fault and fault.kind in _LIFETIME and not origins:
        traced = _run(allocator, original, debug_values=debug_values, origins=True)
        return traced if isinstance(traced, Fault) and traced.kind is fault.kind else fault
    try:
        return fault or (function, str(function))
    except Exception as error:  # an allocator can leave a function in any state
        summary = "not-machine-ir: the allocator left something in the function that is not machine IR"
        return Fault(Kind.INVALID_IR, summary, "not-machine-ir", f"{type(error).__name__}: {error}")


def _explained(error: x86.AllocationError, original: x86.MachineFunction, allocated: x86.MachineFunction) -> Fault:
    blamed = {} if error.instruction is None else {error.instruction: f"<-- {error.message}"}
    detail = f"{error}\n\nThe allocator was given:\n\n{original}\nIt gave:\n\n{allocated.annotated(blamed)}"
    return Fault(Kind(error.kind), f"{error.rule}: {error}", error.rule, detail)


def _without_debug_values(allocator: x86.Allocator, original: x86.MachineFunction, expected: str) -> Fault | None:
    first = ""
    for _ in range(1 + _RERUNS_BEFORE_BLAMING_DEBUG_VALUES):
        output = _run(allocator, original, debug_values=False)
        if isinstance(output, Fault):
            return output
        code = _code(output[1])
        if first and code != first:
            return unsteady("between two runs in one process", first, code)
        if code == expected:
            return None
        first = code
    detail = difference(first, expected, "without debug values", "with debug values")
    return Fault(Kind.DEBUG_INFO, "debug-changes-code: debug values change the code", "debug-changes-code", detail)


def _code(text: str) -> str:
    return "\n".join([line for line in text.splitlines() if not line.startswith("  DBG_VALUE")])


def _run_natively(
    cases: Sequence[tuple[ir.Function, _Allocation | Death, Outcome]], limits: Limits, thorough: bool
) -> None:
    """Code that is known to be wrong runs only when `thorough`, to find an input on which it shows."""
    runnable = [
        (function, assembled(function, allocation.assembly), allocation.text, outcome)
        for function, allocation, outcome in cases
        if isinstance(allocation, _Allocation) and allocation.assembly and (thorough or not outcome.failures)
    ]
    results = compare_native([(function, [function, twin]) for function, twin, _, _ in runnable], limits)
    for (function, _, text, outcome), (llvms, ours) in zip(runnable, results, strict=True):
        if proven := next((failure for failure in outcome.failures if failure.kind is Kind.MISCOMPILE), None):
            if ours.status is Status.FAILED and llvms.status is Status.OK:
                proven.witness = ours.witness
                proven.detail += f"\nIt shows when the code is run: {ours.summary}\n{ours.detail}"
        else:
            _judge_native(function, text, outcome, llvms, ours)


def _judge_native(function: ir.Function, text: str, outcome: Outcome, llvms: NativeResult, ours: NativeResult) -> None:
    if Status.FAILED in (llvms.status, ours.status):
        if llvms.status is not Status.FAILED:
            who, result = "the allocated code", ours
        else:
            who, result = "LLVM's own code" + " and the allocated code" * (ours.status is Status.FAILED), llvms
        site = f"{who}: {result.summary.partition(':')[0]}"
        detail = f"The interpreter disagrees with {who}.\n{result.detail}"
        fault = Fault(Kind.CODEGEN, f"{result.summary} ({who})", site, detail)
        failure = fault.on(function.name, source_text(function), text)
        failure.witness = result.witness
        add_failure(outcome, failure)
    elif not outcome.failures:
        if unchecked := next((result for result in (ours, llvms) if result.status is not Status.OK), None):
            outcome.status = Status.INCONCLUSIVE
            outcome.detail = f"{outcome.detail}: {unchecked.summary}"
        else:
            outcome.live = True
            outcome.detail = "the allocation is right on every path, and agrees with the interpreter when run"
