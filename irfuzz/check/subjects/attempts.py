"""One run of a Python pass on one function, with the checks that need the pass's own process."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cache

from irfuzz import ir
from irfuzz.check.cases import anonymous_text
from irfuzz.check.faults import Fault, invalid_fault, lifetime_fault, run_watched
from irfuzz.check.oracles import debug_info
from irfuzz.check.oracles.reruns import first_departure, unsteady_anyway, with_origins
from irfuzz.check.outcome import Failure, Kind, Trail
from irfuzz.check.subjects.user_code import TextPass
from irfuzz.ir import lifetime
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm import verify_with_llvm
from irfuzz.llvm.module_text import ModuleText, changed_functions
from irfuzz.llvm.tools import Invalid, normalize
from irfuzz.passes import FunctionPass

Follow = Callable[[ir.Function], AbstractContextManager[object]]  # stands around the first run of the pass


@dataclass(slots=True)
class Attempt:
    """`target` is the pass's valid output, or None if it gave none or changed nothing."""

    target: str | None = None
    failures: list[Failure] = field(default_factory=list)
    unsupported: str = ""
    tallies: tuple[str, ...] = ()
    trail: Trail | None = None


def attempt_ir_pass(
    transform: FunctionPass, function: ir.Function, source: str, reruns: int, debugs: bool, follow: Follow
) -> Attempt:
    printed = cache(_printed)

    def first(origins: bool) -> tuple[ir.Module, Fault | None]:
        copy = ir.extract(function)
        return _run(transform, copy, origins, nullcontext if origins else follow, lambda made: printed(made) == source)

    module, fault = with_origins(first)
    if fault:
        target = printed(module) if fault.kind in (Kind.INVALID_IR, Kind.CONTRACT, Kind.LEAK) else ""
        return Attempt(failures=[fault.on(function.name, source, target)])
    target = printed(module) or str(module)
    if target != source and (complaint := verify_with_llvm(target)):
        return _rejected(complaint, function, source, target)
    attempt = Attempt(None if target == source else target)
    debugs = debugs and transform.debug_info != "off"
    attempt.tallies = ("debug info: checked",) * debugs + ("determinism: rerun",) * bool(reruns)
    earlier: list[ir.Module] = []  # kept alive, so that each copy lies at other addresses

    def again() -> str | Fault:
        copy, fault = _run(transform, ir.extract(function))
        earlier.append(copy)
        return fault or anonymous_text(copy)

    if reruns or debugs:
        expected = anonymous_text(module)
        fault = first_departure(expected, (again() for _ in range(reruns)))
        if debugs and not fault and (failure := _with_debug_info(transform, function, source, module)):
            fault = unsteady_anyway(expected, again)
            attempt.failures += [] if fault else [failure]
        if fault:
            attempt.failures.append(fault.on(function.name, source, expected * (fault.kind is Kind.NONDETERMINISM)))
    return attempt


def _run(
    transform: FunctionPass,
    function: ir.Function,
    origins: bool = False,
    follow: Follow = nullcontext,
    reads_as_before: Callable[[ir.Module], bool] = lambda _: False,
) -> tuple[ir.Module, Fault | None]:
    """Most passes leave most functions alone, and those need no verifying."""
    module, edits = function.module, lifetime.edits
    with follow(function):
        fault = run_watched(lambda: transform.run(function), origins)
    if fault or (lifetime.edits == edits and reads_as_before(module)):
        return module, fault
    return module, _verify(module)


def _verify(module: ir.Module) -> Fault | None:
    try:
        ir.verify(module)
    except ir.VerifyError as error:
        return Fault(Kind.INVALID_IR, str(error).partition("\n")[0], error.rule, str(error))
    except ir.LifetimeError as error:
        return lifetime_fault(error)
    except Exception as error:
        if _printed(module):
            raise
        summary = "the pass left something in the IR that is not IR"
        return Fault(Kind.INVALID_IR, summary, summary, f"{type(error).__name__}: {error}")
    return None


def _printed(module: ir.Module) -> str:
    """A pass can leave a module in any state."""
    try:
        return str(module)
    except Exception:
        return ""


def _rejected(complaint: str, function: ir.Function, source: str, target: str) -> Attempt:
    if about_source := verify_with_llvm(source):
        return Attempt(unsupported=f"LLVM rejects the source: {about_source.splitlines()[0]}")
    return Attempt(failures=[invalid_fault(complaint).on(function.name, source, target)])


def _with_debug_info(transform: FunctionPass, function: ir.Function, source: str, plain: ir.Module) -> Failure | None:
    subject = ir.extract(function)
    marks = debug_info.debugify(subject)
    module, fault = _run(transform, subject)
    target = _printed(module)
    if fault:
        fault = debug_info.only_with_debug_info(fault)
    elif not ir.is_erased(subject):
        fault = debug_info.check(subject, target, marks, strict=transform.debug_info == "strict")
    fault = fault or debug_info.same_code(plain, module)
    return fault.on(function.name, source, target) if fault else None


def attempt_text_pass(transform: TextPass, function: ir.Function, source: str, reruns: int, follow: Follow) -> Attempt:
    outputs: list[object] = []
    for _ in range(1 + reruns):
        with nullcontext() if outputs else follow(function):
            fault = run_watched(lambda: outputs.append(transform.function(source)))
        if fault and fault.kind is not Kind.LEAK:  # whatever it builds on the way to its text is its own affair
            return Attempt(failures=[fault.on(function.name, source)])
    output = outputs[0]
    if not isinstance(output, str):
        summary = f"the pass returned {type(output).__name__}, not the text of a module"
        return Attempt(failures=[Fault(Kind.INVALID_IR, summary, summary).on(function.name, source)])
    attempt = Attempt(tallies=("determinism: rerun",) * bool(reruns))
    if output != source:
        read = normalize(output)
        if isinstance(read, Invalid):
            return _rejected(read.complaint, function, source, output)
        if changed_functions(
            ModuleText(normalize(source).text), ModuleText(read.text), ["@" + spell_name(function.name)]
        ):
            attempt.target = read.text
    others = [canonical(again) for again in map(str, outputs[1:]) if again != output]
    if others and (fault := first_departure(canonical(output), others)):
        attempt.failures.append(fault.on(function.name, source, output))
    return attempt


def canonical(text: str) -> str:
    """Module text without its local names, as far as it can be read."""
    try:
        return anonymous_text(ir.parse(text))
    except ir.ParseError:
        return text
