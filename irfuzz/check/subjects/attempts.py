"""One run of a Python pass on one function, with the checks that need the pass's own process."""

from __future__ import annotations

from dataclasses import dataclass, field

from irfuzz import ir
from irfuzz.check.cases import anonymous_text, difference
from irfuzz.check.faults import Fault, invalid_fault, lifetime_fault, run_watched
from irfuzz.check.oracles import debug_info
from irfuzz.check.outcome import Failure, Kind
from irfuzz.check.subjects.user_code import TextPass
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm import verify_with_llvm
from irfuzz.llvm.module_text import ModuleText, changed_functions
from irfuzz.llvm.tools import Invalid, normalize
from irfuzz.passes import FunctionPass
from irfuzz.process import restart_clock

_LIFETIME = (Kind.LEAK, Kind.DANGLING_USE, Kind.USE_AFTER_ERASE)
_RERUNS_BEFORE_BLAMING_DEBUG_INFO = 8


@dataclass(frozen=True, slots=True)
class Extras:
    """The sampled checks that this function gets."""

    debug_info: bool
    reruns: int


@dataclass(slots=True)
class Attempt:
    """`target` is the pass's valid output, or None if it gave none or changed nothing."""

    target: str | None = None
    failures: list[Failure] = field(default_factory=list)
    unsupported: str = ""
    tallies: tuple[str, ...] = ()


def attempt_ir_pass(transform: FunctionPass, function: ir.Function, source: str, extras: Extras) -> Attempt:
    module, fault = _run(transform, ir.extract(function))
    if fault and fault.kind in _LIFETIME:
        traced = _run(transform, ir.extract(function), origins=True)[1]
        fault = traced if traced and traced.kind is fault.kind else fault
    if fault:
        target = _printed(module) if fault.kind in (Kind.INVALID_IR, Kind.CONTRACT, Kind.LEAK) else ""
        return Attempt(failures=[fault.on(function.name, source, target)])
    target = str(module)
    if target != source and (complaint := verify_with_llvm(target)):
        return _rejected(complaint, function, source, target)
    attempt = Attempt(None if target == source else target)
    checks_debug_info = extras.debug_info and transform.debug_info != "off"
    if extras.reruns or checks_debug_info:
        expected = anonymous_text(module)
        failure = _rerun(transform, function, source, expected, extras.reruns)
        if checks_debug_info and not failure:
            failure = _with_debug_info(transform, function, source, expected)
        attempt.failures += [failure] if failure else []
        attempt.tallies = ("debug info: checked",) * checks_debug_info + ("determinism: rerun",) * bool(extras.reruns)
    return attempt


def _run(transform: FunctionPass, function: ir.Function, origins: bool = False) -> tuple[ir.Module, Fault | None]:
    module = function.module
    restart_clock()
    fault = run_watched(lambda: transform.run(function), origins)
    restart_clock()
    return module, fault or _verify(module)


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


def _rerun(transform: FunctionPass, function: ir.Function, source: str, expected: str, times: int) -> Failure | None:
    earlier = []  # kept alive, so that each copy lies at other addresses
    for _ in range(times):
        module, fault = _run(transform, ir.extract(function))
        earlier.append(module)
        if fault:
            return fault.on(function.name, source)
        if (again := anonymous_text(module)) != expected:
            return unsteady("between two runs in one process", expected, again).on(function.name, source, expected)
    return None


def unsteady(when: str, first: str, second: str) -> Fault:
    detail = f"A common cause is iterating over a set.\n\n{difference(first, second, 'one run', 'another run')}"
    return Fault(Kind.NONDETERMINISM, f"the output differs {when}", "the output differs between runs", detail)


def _with_debug_info(transform: FunctionPass, function: ir.Function, source: str, expected: str) -> Failure | None:
    subject = ir.extract(function)
    marks = debug_info.debugify(subject)
    module, fault = _run(transform, subject)
    target = _printed(module)
    if fault:
        fault = debug_info.only_with_debug_info(fault)
    elif not ir.is_erased(subject):
        fault = debug_info.check(subject, marks, strict=transform.debug_info == "strict")
    if not fault:
        fault = debug_info.same_code(ir.parse(expected), module)
    if not fault:
        return None
    unsteady_anyway = _rerun(transform, function, source, expected, _RERUNS_BEFORE_BLAMING_DEBUG_INFO)
    return unsteady_anyway or fault.on(function.name, source, target)


def attempt_text_pass(transform: TextPass, function: ir.Function, source: str, extras: Extras) -> Attempt:
    outputs: list[object] = []
    for _ in range(1 + extras.reruns):
        restart_clock()
        fault = run_watched(lambda: outputs.append(transform.function(source)))
        if fault and fault.kind is not Kind.LEAK:  # whatever it builds on the way to its text is its own affair
            return Attempt(failures=[fault.on(function.name, source)])
    output = outputs[0]
    if not isinstance(output, str):
        summary = f"the pass returned {type(output).__name__}, not the text of a module"
        return Attempt(failures=[Fault(Kind.INVALID_IR, summary, summary).on(function.name, source)])
    attempt = Attempt(tallies=("determinism: rerun",) * bool(extras.reruns))
    if output != source:
        read = normalize(output)
        if isinstance(read, Invalid):
            return _rejected(read.complaint, function, source, output)
        if changed_functions(
            ModuleText(normalize(source).text), ModuleText(read.text), ["@" + spell_name(function.name)]
        ):
            attempt.target = read.text
    for again in map(str, outputs[1:]):
        if again != output and (first := canonical(output)) != (second := canonical(again)):
            fault = unsteady("between two runs in one process", first, second)
            attempt.failures.append(fault.on(function.name, source, output))
            break
    return attempt


def canonical(text: str) -> str:
    """Module text without its local names, as far as it can be read."""
    try:
        return anonymous_text(ir.parse(text))
    except ir.ParseError:
        return text
