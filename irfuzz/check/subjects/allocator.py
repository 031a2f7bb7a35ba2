"""Register allocators, checked three ways: symbolically, natively, and with and without debug values.

Lowering, allocation and the checks on machine IR run in a child, which hands back text and assembly.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from irfuzz import ir, x86
from irfuzz.check.cases import difference, source_text
from irfuzz.check.faults import Fault, run_watched
from irfuzz.check.oracles.native_runs import NativeResult, compare_native
from irfuzz.check.oracles.reruns import unsteady_anyway, with_origins
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, failed
from irfuzz.check.subject import Case, Subject
from irfuzz.check.subjects.python_calls import run_each
from irfuzz.check.subjects.user_code import plain_function
from irfuzz.native.assemble import assembled
from irfuzz.native.specimen import ASSEMBLED
from irfuzz.process import Limits
from irfuzz.x86.emit import Assembly, emit_assembly


@dataclass(slots=True)
class _Allocation:
    """`assembly` is set if the output is well formed, even if it is wrong."""

    text: str = ""
    faults: list[Fault] = field(default_factory=list)
    assembly: Assembly | None = None
    unsupported: str = ""
    tallies: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AllocatorSubject(Subject):
    allocator: x86.Allocator
    default_strategies: tuple[str, ...] = ("registers",)
    batch_size: int = 25

    @property
    def python_function(self) -> Callable[..., object]:
        return plain_function(self.allocator.function)

    def exercise(self, function: ir.Function) -> None:
        with suppress(x86.NotSelectable):
            self.allocator(x86.lower(function))

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        def allocate(index: int, _: str) -> _Allocation:
            return _allocate(self.allocator, functions[index], f"{ASSEMBLED}{index}")

        made = run_each(self, functions, allocate, thorough)
        sampled = []
        for case, allocation in made:
            if allocation:
                case.outcome = _outcome(case.source, allocation).add(*case.outcome.failures)
                if self.options.jit is not False and Kind.CODEGEN in self.inner_checks(case.text, thorough):
                    sampled.append((case.source, allocation, case.outcome))
        _run_natively(sampled, self.limits(thorough, [case.text for case, _ in made]), thorough)
        return [case for case, _ in made]


def _failure(fault: Fault, function: ir.Function, machine_ir: str) -> Failure:
    return replace(fault.on(function.name, source_text(function), machine_ir), target_is_machine_ir=True)


def _outcome(function: ir.Function, allocation: _Allocation) -> Outcome:
    if allocation.unsupported:
        return Outcome(Status.UNSUPPORTED, allocation.unsupported)
    if allocation.faults:
        return failed(*[_failure(fault, function, allocation.text) for fault in allocation.faults])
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
    allocator: x86.Allocator, original: x86.MachineFunction, *, debug_values: bool
) -> tuple[x86.MachineFunction, str] | Fault:
    """An allocated copy, and its text."""

    def run(origins: bool) -> tuple[x86.MachineFunction, Fault | None]:
        copy = original.clone(debug_values=debug_values)
        return copy, run_watched(lambda: allocator(copy), origins)

    function, fault = with_origins(run)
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
    def run() -> str | Fault:
        output = _run(allocator, original, debug_values=False)
        return output if isinstance(output, Fault) else _code(output[1])

    if isinstance(first := run(), Fault):
        return first
    if first == expected:
        return None
    if fault := unsteady_anyway(first, run):
        return fault
    detail = difference(first, expected, "without debug values", "with debug values")
    return Fault(Kind.DEBUG_INFO, "debug-changes-code: debug values change the code", "debug-changes-code", detail)


def _code(text: str) -> str:
    return "\n".join([line for line in text.splitlines() if not line.startswith("  DBG_VALUE")])


def _run_natively(cases: Sequence[tuple[ir.Function, _Allocation, Outcome]], limits: Limits, thorough: bool) -> None:
    """Code that is known to be wrong runs only when `thorough`, to find an input on which it shows."""
    runnable = [
        (function, assembled(function, allocation.assembly), allocation.text, outcome)
        for function, allocation, outcome in cases
        if allocation.assembly and (thorough or not outcome.failures)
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
        detail = f"The interpreter disagrees with {who}.\n{result.detail}"
        fault = Fault(
            Kind.CODEGEN, f"{result.summary} ({who})", f"{who}: {result.symptom}", detail, witness=result.witness
        )
        outcome.add(_failure(fault, function, text))
    elif not outcome.failures:
        if unchecked := next((result for result in (ours, llvms) if result.status is not Status.OK), None):
            outcome.status = Status.INCONCLUSIVE
            outcome.detail = f"{outcome.detail}: {unchecked.summary}"
        else:
            outcome.live = True
            outcome.detail = "the allocation is right on every path, and agrees with the interpreter when run"
