"""Assertions for tests: `check_pass` and `assert_refines`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypedDict, Unpack

from irfuzz import ir
from irfuzz.check.options import Sampling
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, Subject
from irfuzz.check.refinement.examination import refines
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import binding, read_module
from irfuzz.report.assertion import assertion_text

# A Python pass, a function from text to text, a register allocator, or a `--pass` string.
Pass: TypeAlias = str | Callable[..., object]
# A `str` is IR text; a file is given as a `pathlib.Path`.
Code: TypeAlias = ir.Function | ir.Module | str | os.PathLike[str]

binding()  # now, rather than inside the first example, which Hypothesis times


class PassOptions(TypedDict, total=False):
    """How a pass is run: the fields of `SubjectOptions`."""

    opt: str | os.PathLike[str] | None
    plugins: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
    valgrind: bool
    jit: bool | None
    time_limit: float
    memory_limit: int
    isolate: bool


class CheckFailed(AssertionError):
    """A check found a fault, which is `failure`; or, if that is None, it could not reach a verdict."""

    def __init__(self, message: str, failure: Failure | None = None) -> None:
        super().__init__(message)
        self.failure = failure


def check_pass(
    transform: Pass,
    code: Code,
    *,
    function: str | None = None,
    thorough: bool | None = None,
    **options: Unpack[PassOptions],
) -> bool:
    """Run a pass on a copy of each function, assert that every check holds, and say whether it changed any.

    `thorough` adds the checks that take up to a second: native code and determinism. It is the default,
    except under Hypothesis. A function that gets no verdict is no success: under Hypothesis the example is rejected,
    and elsewhere the assertion fails.
    """
    __tracebackhide__ = True
    subject = load_subject(transform, subject_options(options))
    functions = functions_in(code, function)
    outcomes = _examine(subject, functions, not _under_hypothesis() if thorough is None else thorough)
    for outcome in outcomes:
        if outcome.failures:
            raise CheckFailed(assertion_text(subject.name, outcome.failures[0]), outcome.failures[0])
    for checked, outcome in zip(functions, outcomes, strict=True):
        if outcome.status not in (Status.OK, Status.UNCHANGED):
            _not_checked(checked, outcome.status, outcome.detail)
    return any(outcome.status is Status.OK for outcome in outcomes)


def assert_refines(source: Code, target: Code) -> None:
    """Assert that `target` may replace `source`. Modules of several functions are paired by name."""
    __tracebackhide__ = True
    sources, targets = functions_in(source), functions_in(target)
    if len(sources) > 1 or len(targets) > 1:
        targets = [_named(targets, function.name) for function in sources]
    for before, after in zip(sources, targets, strict=True):
        verdict = refines(before, after, thorough=not _under_hypothesis())
        if verdict.kind is not None:
            texts = str(before), str(after)
            failure = Failure(
                verdict.kind, verdict.summary, before.name, *texts, verdict.detail, witness=verdict.witness
            )
            raise CheckFailed(assertion_text(before.describe(), failure, "The source"), failure)
        if verdict.status is not Status.OK:
            _not_checked(before, verdict.status, verdict.summary)


def subject_options(options: PassOptions, other_keywords: Iterable[str] = ()) -> SubjectOptions:
    known = PassOptions.__annotations__
    for name in options.keys() - known:
        raise InputError(f"unknown keyword '{name}'.{nearest(name, [*known, *other_keywords])}")
    fields: dict[str, Any] = dict(options)
    if opt := options.get("opt"):
        fields["opt"] = os.fspath(opt)
    plugins = options.get("plugins", ())
    fields["plugins"] = tuple(map(os.fspath, [plugins] if isinstance(plugins, str | os.PathLike) else plugins))
    return SubjectOptions(**fields)


def functions_in(code: Code, name: str | None = None) -> list[ir.Function]:
    """The definitions, verified; or only the one called `name`."""
    if isinstance(code, ir.Function | ir.Module):
        ir.verify(code)
    elif isinstance(code, str) and code.endswith((".ll", ".bc")) and "\n" not in code:
        raise InputError(f"a str is read as IR text; for a file, give pathlib.Path({code!r})")
    else:
        code = ir.load(code) if isinstance(code, str) else read_module(code)
    functions = [code] if isinstance(code, ir.Function) else code.definitions
    if not functions or functions[0].is_declaration:
        raise InputError("the IR defines no function, so there is nothing to check")
    return functions if name is None else [_named(functions, name)]


def _named(functions: list[ir.Function], name: str) -> ir.Function:
    by_name = {function.name: function for function in functions}
    if name not in by_name:
        raise InputError(f"the IR does not define @{name}.{nearest(name, by_name)}")
    return by_name[name]


def _examine(subject: Subject, functions: list[ir.Function], thorough: bool) -> list[Outcome]:
    if thorough:
        return subject.examine(functions, thorough=True)
    if isinstance(subject, Sampling):  # focused, it samples no slow check, so that all calls take about as long
        subject = subject.focused(Kind.DEBUG_INFO)
    outcomes = subject.examine(functions)
    for failure in (failure for outcome in outcomes for failure in outcome.failures):
        if failure.witness is not None and not failure.detail:
            pair = (ir.parse(text).function(failure.function) for text in (failure.source, failure.target))
            failure.detail = refines(*pair, hints=[failure.witness]).detail
    return outcomes


def _under_hypothesis() -> bool:
    return "hypothesis" in sys.modules and bool(sys.modules["hypothesis"].currently_in_test_context())


def _not_checked(function: ir.Function, status: Status, why: str) -> None:
    __tracebackhide__ = True
    if _under_hypothesis():
        sys.modules["hypothesis"].reject()
    raise CheckFailed(f"{function.describe()} was not checked ({status}): {why}")
