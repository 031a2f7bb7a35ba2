"""`irfuzz reduce`"""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from irfuzz.cli import options

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.campaign.store.folder import Store
    from irfuzz.campaign.store.statistics import Counts
    from irfuzz.check.outcome import Failure
    from irfuzz.check.subject import Subject
    from irfuzz.reduce import Reduced

BEST_SO_FAR = "best-so-far.ll"


@click.command(short_help="Shrink the IR on which a pass fails, and write it up as a finding.")
@click.argument("file", type=options.PATH)
@click.option("--pass", "pass_name", metavar="P", required=True, help=options.PASS_HELP)
@options.running
@options.out(default=options.DEFAULT_OUT)
@options.as_json
def reduce(file: Path, pass_name: str, out: Path, as_json: bool, **running: Any) -> None:
    """Shrink each function of a file on which a pass fails, and write it up as a finding.

    Ctrl-C keeps the smallest reproducer so far.
    """
    from dataclasses import replace

    from irfuzz.campaign.store.excuses import Excuses
    from irfuzz.campaign.store.finding import Finding, State, now
    from irfuzz.campaign.store.folder import Store
    from irfuzz.campaign.store.gaps import Gap, Reason
    from irfuzz.campaign.store.statistics import Statistics, TargetStatistics
    from irfuzz.campaign.summary import Summary
    from irfuzz.cli.ending import conclude
    from irfuzz.cli.process import Interruption, own_stdout
    from irfuzz.llvm import read_module
    from irfuzz.report.files import finding_files

    with own_stdout() as stdout:
        started, store = time.monotonic(), Store(out)
        functions, subject = read_module(file).definitions, options.one_subject(pass_name, running)
        target = TargetStatistics(subject.name, str(file), "file")
        statistics = Statistics(now(), options.command_line(), targets=[target])
        findings: dict[str, Finding] = {}
        were_open = {each.id for each in store.findings() if each.state is not State.FIXED}
        groups = _failures(functions, subject, target.counts)
        with Interruption() as interruption:
            for failures in groups:
                reduced = _reduce(failures[0], subject, store, interruption.has_come)
                finding = Finding.of(reduced, subject, subject.options, {"file": str(file)})
                state = State.STILL_FAILING if finding.id in were_open else State.NEW
                finding = replace(finding, count=len(failures), command=statistics.command, state=state)
                finding = Excuses(fail_on_missed=subject.options.fail_on_missed).applied_to(finding)
                findings[finding.id] = store.add(finding, finding_files)
                (out / BEST_SO_FAR).unlink(missing_ok=True)
        statistics.seconds = time.monotonic() - started
        if interruption.has_come():
            statistics.mishaps.append(Gap(Reason.INTERRUPTED))
        conclude(Summary(statistics, list(findings.values()), out), stdout, as_json)


def _failures(functions: list[ir.Function], subject: Subject, counts: Counts) -> list[list[Failure]]:
    """The failures, shortest first, with those of one site and culprit together."""
    from irfuzz.reduce.cause import cause_of, site

    failures: list[Failure] = []
    for start in range(0, len(functions), subject.batch_size):
        for outcome in subject.examine(functions[start : start + subject.batch_size], thorough=True):
            counts.count(outcome)
            failures += outcome.failures
    if subject.python_function:  # a reduction keeps the guilty line, and so does not slide into another bug
        failures = subject.blamed(failures)
    groups: dict[object, list[Failure]] = {}
    for index, failure in enumerate(sorted(failures, key=lambda failure: len(failure.source))):
        groups.setdefault(cause_of(failure) if site(failure) else index, []).append(failure)
    return list(groups.values())


def _reduce(failure: Failure, subject: Subject, store: Store, stop: Callable[[], bool]) -> Reduced:
    from irfuzz import reduce as reducer
    from irfuzz.report.escapes import printable

    def keep(best: Reduced) -> None:
        store.write(BEST_SO_FAR, best.failure.source)  # for a reduction that is killed outright
        if best.instructions not in sizes:
            sizes.add(best.instructions)
            click.echo(printable(f"@{failure.function}: {failure.kind} in {best.instructions} instructions"), err=True)

    sizes: set[int] = set()
    keep(reducer.unreduced(failure, subject))
    return reducer.reduce(failure, subject, on_progress=keep, stop=stop)
