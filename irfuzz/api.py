"""Assertions for tests: `check_pass` and `assert_refines`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypedDict, Unpack

from irfuzz import ir
from irfuzz.check.judge import judge
from irfuzz.check.modules import check_functions
from irfuzz.check.outcome import Failure, Kind, Outcome, Status
from irfuzz.check.refinement.deciding import WORK
from irfuzz.check.refinement.examination import refines
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.baselines import with_baseline
from irfuzz.check.subjects.loading import SubjectOptions, load_subject, refuse_idle_options
from irfuzz.errors import InputError, nearest
from irfuzz.llvm import binding, read_module
from irfuzz.process.seeded import keeping_warm
from irfuzz.report.assertion import assertion_text

# A Python pass, a function from text to text, a register allocator, or a `--pass` string.
Pass: TypeAlias = str | Callable[..., object]
# A `str` is IR text; a file is given as a `pathlib.Path`.
Code: TypeAlias = ir.Function | ir.Module | str | os.PathLike[str]

_WORK_UNDER_HYPOTHESIS = WORK / 20  # it has a deadline for each example
_WORK_FOR_A_DEMANDED_PROOF = WORK * 50

binding()  # now, rather than inside the first example, which Hypothesis times


class PassOptions(TypedDict, total=False):
    """How a pass is run: the fields of `SubjectOptions`."""

    opt: str | os.PathLike[str] | None
    llc: str | os.PathLike[str] | None
    opt_args: str | Sequence[str]
    plugins: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
    valgrind: bool
    jit: bool | None
    time_limit: float
    memory_limit: int
    isolate: bool
    baseline: Pass | os.PathLike[str] | None
    baseline_plugins: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
    fail_on_missed: bool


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
    if (old := baseline_object(options)) is not None:
        subject = with_baseline(subject, load_subject(old, subject.options))
    if subject.baseline:
        subject = replace(subject, baseline=replace(subject.baseline, seeks_losses=subject.options.fail_on_missed))
    refuse_idle_options(options, [transform], {})
    subject = replace(subject, checks=tuple(check for check in subject.checks if check.kind))  # others only count
    functions = functions_in(code, function)
    outcomes = _examine(subject, functions, not _under_hypothesis() if thorough is None else thorough)
    _assert_clean(list(zip(functions, outcomes, strict=True)), subject.name)
    return any(outcome.status.found_no_difference for outcome in outcomes)


def assert_refines(source: Code, target: Code, *, prove: bool = False) -> None:
    """Assert that `target` may replace `source`. Modules of several functions are paired by name.

    It tries for a proof, and is content with tests unless `prove` demands one.
    """
    __tracebackhide__ = True
    sources, targets, thorough = functions_in(source), functions_in(target), not _under_hypothesis()
    work = _WORK_FOR_A_DEMANDED_PROOF if prove else WORK if thorough else _WORK_UNDER_HYPOTHESIS
    if len(sources) == len(targets) == 1:
        judged = [(sources[0], judge(sources[0], targets[0], thorough, explains=True, work=work))]
    elif not (judged := list(check_functions(sources, targets[0].module, thorough, work))):
        raise CheckFailed("nothing was checked: the target keeps no function of the source")
    _assert_clean(judged)
    for function, outcome in judged if prove else ():
        if not outcome.evidence.proved:
            raise CheckFailed(f"{function.describe()} was not proved: {outcome.detail}")


def _assert_clean(judged: list[tuple[ir.Function, Outcome]], pass_name: str | None = None) -> None:
    __tracebackhide__ = True
    for function, outcome in judged:
        for failure in outcome.failures:
            heading = "The function" if pass_name else "The source"
            raise CheckFailed(assertion_text(pass_name or function.describe(), failure, heading), failure)
    for function, outcome in judged:
        if not outcome.status.found_no_difference and outcome.status not in (Status.UNCHANGED, Status.STANDING):
            if _under_hypothesis():
                sys.modules["hypothesis"].reject()
            raise CheckFailed(f"{function.describe()} was not checked ({outcome.status}): {outcome.detail}")


def subject_options(options: PassOptions, other_keywords: Iterable[str] = ()) -> SubjectOptions:
    known = PassOptions.__annotations__
    for name in options.keys() - known:
        raise InputError(f"unknown keyword '{name}'.{nearest(name, [*known, *other_keywords])}")
    fields: dict[str, Any] = dict(options)
    fields |= {tool: os.fspath(fields[tool]) for tool in ("opt", "llc") if fields.get(tool)}
    for name in ("plugins", "baseline_plugins"):
        plugins = fields.get(name, ())
        fields[name] = tuple(map(os.fspath, [plugins] if isinstance(plugins, str | os.PathLike) else plugins))
    named = options.get("baseline")
    fields["baseline"] = os.fspath(named) if isinstance(named, str | os.PathLike) else None
    flags = options.get("opt_args", ())
    fields["opt_args"] = (flags,) if isinstance(flags, str) else tuple(flags)
    return SubjectOptions(**fields)


def baseline_object(options: PassOptions) -> Pass | None:
    """The baseline, if it is a pass itself and not a name for one."""
    given = options.get("baseline")
    return None if isinstance(given, str | os.PathLike) else given


def functions_in(code: Code, name: str | None = None) -> list[ir.Function]:
    """The definitions, verified; or only the one called `name`."""
    if isinstance(code, ir.Function | ir.Module):
        ir.verify(code)
    elif isinstance(code, str) and code.lower().endswith((".ll", ".bc")) and "\n" not in code:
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
        with keeping_warm():
            return subject.examine(functions, thorough=True)
    # Focused, it samples no slow check, so that all calls take about as long.
    outcomes = replace(subject.focused(Kind.DEBUG_INFO), solver_work=_WORK_UNDER_HYPOTHESIS).examine(functions)
    for failure in (failure for outcome in outcomes for failure in outcome.failures):
        if failure.witness is not None and not failure.detail:
            pair = (ir.parse(text).function(failure.function) for text in (failure.source, failure.target))
            failure.detail = refines(*pair, hints=[failure.witness]).detail
    return outcomes


def _under_hypothesis() -> bool:
    return "hypothesis" in sys.modules and bool(sys.modules["hypothesis"].currently_in_test_context())
