"""LLVM's x86-64 back end as a second opinion on the interpreter."""

from collections.abc import Sequence

from irfuzz import ir
from irfuzz.check.cases import exported, source_text
from irfuzz.check.oracles.native_runs import compare_native
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.subject import Case, Subject
from irfuzz.process import Limits


def unless_turned_off(subject: Subject, cases: list[Case], thorough: bool) -> None:
    if subject.options.jit is not False:
        _cross_check(cases, subject.limits(thorough, [case.text for case in cases]))


def if_asked_or_failed(subject: Subject, cases: list[Case], thorough: bool) -> None:
    if subject.options.jit or (subject.options.jit is None and subject.focus is Kind.CODEGEN):
        _cross_check(cases, subject.limits(thorough))
    elif subject.options.jit is None and thorough:  # a finding should not rest on the interpreter alone
        _cross_check([case for case in cases if case.outcome.failures], subject.limits(thorough))


def _floats_in(type: ir.Type) -> int:
    if isinstance(type, ir.StructType):
        return sum(map(_floats_in, type.fields))
    return type.count * _floats_in(type.element) if isinstance(type, ir.ArrayType) else type in (ir.FLOAT, ir.DOUBLE)


def _uses_x87(function: ir.Function) -> bool:
    """The third and fourth float of a result go there, which quiets a signalling NaN whatever the pass did."""
    functions = [each for each in ir.reachable_symbols([function]) if isinstance(each, ir.Function)]
    return any(_floats_in(each.return_type) in (3, 4) for each in functions)


def _cross_check(cases: Sequence[Case], limits: Limits) -> None:
    """Run sources and targets natively. A back end that crashes says nothing of the pass, and is only counted."""
    sides = [
        (case, side, function)
        for case in cases
        if case.target
        for side, function in (("the source", case.source), ("the target", case.target))
        if isinstance(function, ir.Function) and not function.is_declaration
    ]
    for case, _, function in sides:
        case.outcome.tallies += ("native: not checked: it returns floats in x87 registers",) * _uses_x87(function)
    sides = [each for each in sides if not _uses_x87(each[2])]
    results = compare_native([(function, [function]) for _, _, function in sides], limits)
    for (case, side, _), (result,) in zip(sides, results, strict=True):
        if result.status is Status.OK:
            case.outcome.tallies += ("native: agrees with the interpreter",)
        elif result.status is not Status.FAILED or result.trouble:
            case.outcome.tallies += (f"native: not checked: {result.summary}",)
        elif all(failure.kind is not Kind.CODEGEN for failure in case.outcome.failures):
            source = source_text(exported(case.source))
            target = source_text(case.target) if isinstance(case.target, ir.Function) else ""
            case.outcome.add(result.disagreement(side).on(case.source.name, source, target))
