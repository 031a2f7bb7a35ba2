"""The `fuzz_pass` fixture: one campaign, in this process, ending as a test does."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from inspect import signature
from pathlib import Path
from typing import Any, Unpack
from unittest.mock import patch
from zlib import crc32

import pytest

from irfuzz import ir
from irfuzz.api import CheckFailed, Code, Pass, PassOptions, baseline_object, functions_in, subject_options
from irfuzz.campaign.loop import run_campaign
from irfuzz.campaign.paths import ir_files
from irfuzz.campaign.replay import function_of
from irfuzz.campaign.settings import PassSettings, Patience, Settings
from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.store.folder import Store
from irfuzz.campaign.store.gaps import Gap, Reason
from irfuzz.campaign.store.statistics import Counts
from irfuzz.campaign.summary import Summary
from irfuzz.check.blame.judging import changing_lines
from irfuzz.check.outcome import Kind, Outcome
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.baselines import with_baseline
from irfuzz.check.subjects.loading import load_subject, refuse_idle_options
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.errors import InputError
from irfuzz.generate import Strategy
from irfuzz.pytest_plugin import options
from irfuzz.report.assertion import assertion_text
from irfuzz.report.files import finding_files
from irfuzz.report.terminal import progress_line
from irfuzz.report.wording import coverage_text, gap_text

DEFAULT_PATIENCE = Patience(least=3.0, most=20.0)
LONGEST_DEFAULT_SECONDS = 300.0  # by the clock, on a machine that is too busy to give the run its CPU time
MOST_REDUCING_SECONDS = (30.0, 120.0)  # of CPU time: for a Python pass, and for a program

_AIM = """Aim the generator at what the pass looks for:
    fuzz_pass(..., opcodes=["add", "xor"], types=["i8"], size=4)
    fuzz_pass(..., examples=["define i8 @f(i8 %x) { ...a function that it changes... }"])
`irfuzz gen --strategy NAME` prints what a strategy makes, and `irfuzz list` names them all."""

StrategyName = str | os.PathLike[str] | Strategy


@dataclass(repr=False)
class FuzzPass:
    """The fixture's type, for annotations."""

    _test: pytest.Item
    _shard: tuple[int, int]
    _drawn_seed: int
    _records: list[dict[str, Any]]
    _calls: int = 0

    def __call__(
        self,
        transform: Pass,
        strategy: StrategyName | Sequence[StrategyName] = (),
        *,
        opcodes: Iterable[str] | None = None,
        types: Iterable[str] | None = None,
        size: int | tuple[int, int] | None = None,
        examples: Code | Sequence[Code] = (),
        cases: int | None = None,
        time: float | str | None = None,
        seed: int | None = None,
        engine: str | None = None,
        focus: str | Sequence[str] = (),
        ignore: str | Sequence[str] | None = None,
        **pass_options: Unpack[PassOptions],
    ) -> Counts:
        """Fuzz a pass, and return how many cases it got, changed and had checked."""
        __tracebackhide__ = True
        config = self._test.config
        self._calls += 1
        try:
            how = subject_options(options.for_pass(config, pass_options), signature(self).parameters)
            subject = _measured(_named(load_subject(transform, how), transform))
            if (code := baseline_object(pass_options)) is not None:
                old = _named(load_subject(code, how), code)
                subject, how = with_baseline(subject, old), replace(how, baseline=old.name)
            refuse_idle_options(pass_options, [transform], {})
            aims = {"opcodes": opcodes, "types": types, "size": size}
            chosen_seed = options.choose(config, "seed", seed)
            budget = self._budget(time, cases)
            # A count must give the same run each time, and the same cases in any number of shards.
            is_counted = budget is not None and budget[1] is not None
            can_learn_alone = subject.python_function is not None and self._shard[1] == 1
            settings = Settings(
                [PassSettings(subject)],
                *budget or (LONGEST_DEFAULT_SECONDS, None),
                patience=None if budget else DEFAULT_PATIENCE,
                measure_coverage=True,
                feedback=bool(focus) or not is_counted or can_learn_alone,
                focus=_listed(focus),
                follows=True,
                most_reducing=MOST_REDUCING_SECONDS[subject.python_function is None],
                seed=self._drawn_seed if chosen_seed is None else chosen_seed,
                strategies=[each if isinstance(each, Strategy) else os.fspath(each) for each in _listed(strategy)],
                overrides={name: aim for name, aim in aims.items() if aim is not None},
                examples=[function for each in _listed(examples) for function in _examples(each)],
                engines=[options.choose(config, "engine", engine) or "random"],
                options=how,
                shard=self._shard,
                out=self._folder(),
                ignore=options.choose(config, "ignore", ignore) or frozenset(),
                stop_at_first=True,
            )
            settings = replace(settings, command=self._command(settings))
            # A breakpoint() in the pass is for the reduced case, under --pdb, and not for thousands of others.
            with patch.object(sys, "breakpointhook", lambda *_, **__: None):
                summary = run_campaign(settings, finding_files, self._progress(settings))
        except (InputError, pytest.UsageError) as error:
            raise InputError(str(error)) from None
        counts = summary.statistics.total
        self._record(subject, settings, summary)
        if summary.failing:
            self._fail(subject, settings, summary)
        if gaps := summary.statistics.gaps:
            raise CheckFailed("\n\n".join(_explained(gap, summary) for gap in gaps))
        return counts

    def __repr__(self) -> str:
        return "<fixture>"

    def _progress(self, settings: Settings) -> Callable[[Summary], None] | None:
        """Under valgrind a test is slow enough to look stuck."""
        capture = self._test.config.pluginmanager.getplugin("capturemanager")
        if not settings.options.valgrind or capture is None or hasattr(self._test.config, "workerinput"):
            return None

        def show(summary: Summary) -> None:
            with capture.global_and_fixture_disabled():
                print(f"\n  under valgrind: {progress_line(summary)} ", end="", flush=True)

        return show

    def _budget(self, time: float | str | None, cases: int | None) -> tuple[float | None, int | None] | None:
        """Time and cases are one setting, so that either on the command line replaces both in a test."""
        config = self._test.config
        budgets = zip(options.sources(config, "time", time), options.sources(config, "cases", cases), strict=True)
        return next((budget for budget in budgets if budget != (None, None)), None)

    def _folder(self) -> Path | None:
        """Each call has its own, so that no test's result depends on which others ran before it."""
        out, name = options.out_folder(self._test.config), self._test.name
        readable = re.sub(r"[^\w.]+", "-", name, flags=re.ASCII)[:60].strip("-")
        return out and out / f"{readable}-{crc32(f'{self._test.nodeid} {self._calls}'.encode()):08x}"

    def _command(self, settings: Settings) -> str:
        test = f"{os.path.relpath(self._test.path)}::{self._test.nodeid.partition('::')[2]}"
        return shlex.join(["pytest", test, *options.as_typed(self._test.config, settings.seed)])

    def _record(self, subject: Subject, settings: Settings, summary: Summary) -> None:
        test = re.sub(r"\[shard\d+of\d+\]|shard\d+of\d+-|-shard\d+of\d+", "", self._test.nodeid)
        counts = summary.statistics.total.to_json()
        counts |= {name: dict(counts[name]) for name in ("tallies", "reasons")}
        findings = [finding.id for finding in summary.failing]
        record = {"test": test, "pass": subject.name, "seed": settings.seed, "counts": counts, "findings": findings}
        coverage = summary.statistics.coverage.get(subject.name)
        if machine := summary.statistics.machine_coverage.get(subject.name):
            record["traced"] = coverage_text(machine)
        if settings.patience and not findings and summary.statistics.seconds >= LONGEST_DEFAULT_SECONDS:
            record["cut short"] = text = (
                f"{subject.name} was tested less than it should be: in {summary.statistics.seconds:.0f} seconds by the "
                f"clock it got only {summary.statistics.total.cpu_seconds:.1f} of CPU time"
            )
            self._test.warn(pytest.PytestWarning(text))
        self._records.append(record | {"coverage": coverage and asdict(coverage)})

    def _fail(self, subject: Subject, settings: Settings, summary: Summary) -> None:
        __tracebackhide__ = True
        finding = min(summary.failing, key=lambda each: (each.state is State.NOT_REPLAYED, each.rank))
        failure, stacks = finding.failure, {}
        is_python = isinstance(subject, PythonSubject)
        if isinstance(subject, PythonSubject) and failure.target and not (failure.stacks or failure.culprit):
            stacks["changed"] = changing_lines(subject, failure)
        heading = "The function, reduced" if finding.is_reduced else "The function"
        report = assertion_text(finding.narrowed_pass, failure, heading, stacks)
        error = CheckFailed(f"{report}\n\n{_how_to_replay(finding, settings, summary)}", failure)
        ends_process = failure.kind is Kind.HANG or (failure.kind is Kind.CRASH and "raised" not in failure.stacks)
        if is_python and self._test.config.getoption("usepdb", False) and not ends_process:
            try:
                subject.exercise(function_of(failure.source, failure.function))
            except Exception as own:  # the debugger then opens in the pass
                own.add_note(str(error))
                raise
        raise error


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, list | tuple) else [given]


def _examples(code: Code) -> list[ir.Function]:
    parts: Sequence[Code] = ir_files(Path(code)) if isinstance(code, os.PathLike) else [code]
    if not parts:
        raise InputError(f"{code} holds no .ll or .bc file")
    return [function for part in parts for function in functions_in(part)]


def _named(subject: Subject, transform: Pass) -> Subject:
    """Name a pass by the `--pass` string that loads it, if one does, so that its findings replay outside pytest."""
    if not isinstance(subject, PythonSubject) or isinstance(transform, str):
        return subject
    code = subject.python_function
    module, name = sys.modules.get(getattr(code, "__module__", "")), getattr(code, "__name__", "")
    if module is None or getattr(module, name, None) is not transform or not module.__file__:
        return subject
    if module.__name__.startswith("irfuzz."):
        return subject
    is_loose = not module.__package__ and Path(module.__file__).is_relative_to(Path.cwd())
    return replace(subject, name=f"{os.path.relpath(module.__file__) if is_loose else module.__name__}:{name}")


@dataclass(frozen=True, kw_only=True)
class _MeasuredSubject(PythonSubject):
    """coverage.py never hears from the children in which a pass runs, so cases that went well run again here."""

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        outcomes = super().examine(functions, thorough=thorough)
        if not any(outcome.failures for outcome in outcomes):
            for function in functions:
                with suppress(Exception):
                    self.exercise(ir.extract(function))
        return outcomes


def _measured(subject: Subject) -> Subject:
    coverage = sys.modules.get("coverage")
    if coverage is None or coverage.Coverage.current() is None or not isinstance(subject, PythonSubject):
        return subject
    return _MeasuredSubject(**vars(subject))


def _how_to_replay(finding: Finding, settings: Settings, summary: Summary) -> str:
    found = {
        State.NEW: f"Found after {summary.statistics.total.cases:,} cases.",
        State.STILL_FAILING: "Remembered from an earlier run, and it still fails.",
    }.get(finding.state, f"Remembered from an earlier run, and not judged again: {summary.notes.get(finding.id)}.")
    lines = [f"{found} To find it again:", f"    {finding.command or settings.command}"]
    if settings.out is not None and finding not in summary.unsaved:
        folder = os.path.relpath(Store(settings.out).folder(finding))
        lines += ["The next run tries it first. Its files, with src.ll for a regression test:", f"    {folder}"]
    return "\n".join(lines)


def _explained(gap: Gap, summary: Summary) -> str:
    lines = [gap_text(gap)]
    if gap.reason is Reason.NO_CASE:
        lines.append("Give it more time or cases.")
    elif gap.reason is Reason.NO_CHANGE:
        lines.append(f"It changed none of {gap.count:,} functions. {_AIM}")
    elif gap.reason is Reason.FEW_VERDICTS:
        lines += (f"    {times:,} x {reason}" for reason, times in summary.statistics.total.reasons.most_common(3))
        lines.append("Choose a strategy or examples that avoid this.")
    elif gap.reason is Reason.INTERNAL_ERROR:
        error = summary.errors[0]
        lines += [f"That is no fault of the pass: {error.site}\n", error.detail, error.source]
    return "\n".join(lines)
