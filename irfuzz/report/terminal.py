"""What a run prints: its progress, its summary, and the same as JSON."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from dataclasses import asdict
from textwrap import indent
from typing import TYPE_CHECKING, Self, TextIO

from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from irfuzz.campaign.store.finding import Finding, Standing, State
from irfuzz.campaign.store.folder import Store
from irfuzz.campaign.store.formats import Json
from irfuzz.campaign.store.statistics import Counts, Statistics
from irfuzz.campaign.summary import Summary
from irfuzz.check.outcome import Failure
from irfuzz.report.escapes import printable
from irfuzz.report.headline import headline
from irfuzz.report.side_by_side import listings
from irfuzz.report.wording import counted, coverage_text, effect_text, facts, gap_text, place_text, standing, standings

if TYPE_CHECKING:
    from irfuzz.campaign.settings import Settings

PLAIN_LINE_SECONDS = 10.0
SHOWN_IN_FULL = 3
MAX_SHOWN_LINES = 25
MAX_TALLIES = 4
MAX_PLACES = 3  # the first may be a helper that other findings share
NOTABLE_SHARE = 0.05
_STYLES = {Standing.NEW: "bold red", Standing.STILL_FAILING: "red", Standing.FIXED: "green"}


def _console(file: TextIO | None = None) -> Console:
    console = Console(file=file, stderr=file is None, markup=False, highlight=False, emoji=False, soft_wrap=True)
    if not console.is_terminal:
        console.width = 500
    return console


class Progress:
    """On stderr: one live line on a terminal, and a plain line now and then in a log."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._console = _console()
        # No refresh thread, since the run forks.
        self._live = Live(
            console=self._console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
        )
        self._announced: set[str] | None = None
        self._next_line = PLAIN_LINE_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live.is_started:
            self._live.stop()

    def show(self, summary: Summary) -> None:
        try:
            self._show(summary)
        except OSError:  # the log's disk is full, or the terminal is gone: the run matters more
            self._console.quiet = True

    def _show(self, summary: Summary) -> None:
        if self._announced is None:
            self._announced = set()
            self._console.print(printable(self._heading(summary.statistics)))
        for finding in summary.in_state(State.NEW):
            if finding.id not in self._announced:
                self._announced.add(finding.id)
                found = f" {finding.kind} in {finding.pass_name}: {headline(finding.failure)}"
                self._console.print(Text.assemble(("found", "red"), printable(found)))
        seconds = summary.statistics.seconds
        if self._console.is_interactive:
            filled = round(summary.progress * 12)
            bar = ("━" * filled, "cyan"), ("━" * (12 - filled), "bright_black")
            line = Text.assemble(*bar, " ", progress_line(summary))
            line.truncate(self._console.width - 1, overflow="ellipsis")
            self._live.start()
            self._live.update(line, refresh=True)
        elif seconds >= self._next_line:
            self._next_line = seconds + min(max(PLAIN_LINE_SECONDS, seconds / 5), 300)
            self._console.print(progress_line(summary))

    def _heading(self, statistics: Statistics) -> str:
        settings = self._settings
        budgets = [settings.seconds and _clock(settings.seconds), settings.cases and counted(settings.cases, "case")]
        where = f"on {settings.scheduler}" if settings.scheduler else f"with {counted(settings.jobs, 'job')}"
        passes = ", ".join(statistics.by_pass())
        return f"Fuzzing {passes} for {' or '.join(each for each in budgets if each)} {where}, seed {settings.seed}."


def progress_line(summary: Summary) -> str:
    statistics, total = summary.statistics, summary.statistics.total
    blocks = sum(each.blocks for each in statistics.machine_coverage.values())
    return (
        f"{_clock(statistics.seconds)}  {counted(total.cases, 'case')}  {statistics.rate:,.0f}/s  "
        f"{_percent(total.fire_rate)} changed  {f'{blocks:,} blocks  ' * bool(blocks)}"
        f"{counted(len(summary.unfixed), 'finding')}"
    )


def print_summary(summary: Summary, file: TextIO) -> None:
    console = _console(file)
    if summary.statistics.targets:
        console.print(_table(summary.statistics), soft_wrap=False)
    for note in _notes(summary):
        console.print(printable(note))
    _print_findings(console, summary)
    console.print()
    for gap in summary.statistics.gaps:
        console.print(Text.assemble(("incomplete", "yellow"), printable(f": {gap_text(gap)}")))
    console.print(printable(verdict_line(summary)), style="bold")


def _table(statistics: Statistics) -> Table:
    table = Table(box=None, pad_edge=False)
    has_engines = len({target.engine for target in statistics.targets}) > 1
    for title in ("pass", "strategy"):
        table.add_column(title, overflow="fold")
    for title in ("cases", "changed", "live", "partial", "no verdict", "proved", "failed"):
        table.add_column(title, justify="right", no_wrap=True)
    for target in statistics.targets:
        counts = target.counts
        shares = map(_percent, (counts.fire_rate, counts.live_share, counts.partial_share, counts.inconclusive_share))
        strategy = target.strategy + (f" ({target.engine})" if has_engines else "")
        table.add_row(
            printable(target.pass_name),
            printable(strategy),
            f"{counts.cases:,}",
            *shares,
            f"{counts.proved:,}",
            f"{counts.failed:,}",
        )
    return table


def _notes(summary: Summary) -> Iterable[str]:
    for name, counts in summary.statistics.by_pass().items():
        notes = [effect_text(counts)] * bool(counts.compared)
        if (counts.inconclusive_share or 0) >= NOTABLE_SHARE:
            notes += [f"{count:,} without a verdict: {reason}" for reason, count in counts.reasons.most_common(3)]
        notes += [f"ignored for their needs: {counted(counts.ignored, 'failure')}"] * bool(counts.ignored)
        notes += _tallies(counts)
        if machine := summary.statistics.machine_coverage.get(name):
            notes.append(coverage_text(machine))
        if coverage := summary.statistics.coverage.get(name):
            notes.append(f"lines reached: {coverage.lines - len(coverage.unreached)} of {coverage.lines}")
        if notes:
            yield "\n".join([f"\n{name}", *(f"  {note}" for note in notes)])
    for error in summary.errors:
        where = f" See {summary.out / error.file}." if summary.out else f"\n{error.detail}"
        yield f"\nInternal error of irfuzz, not of the pass ({counted(error.count, 'time')}): {error.site}.{where}"
    if summary.lost_workers:
        yield f"\n{counted(summary.lost_workers, 'worker')} died during the run."
    if summary.others:
        yield f"\n{summary.out} also holds {counted(summary.others, 'open finding')} of other passes."


def _tallies(counts: Counts) -> Iterable[str]:
    """A tally is named "topic: what"."""
    topics: dict[str, list[str]] = {}
    for tally, count in counts.tallies.most_common():
        topic, _, what = tally.partition(": ")
        topics.setdefault(topic, []).append(f"{count:,} {what}".strip())
    for topic, parts in sorted(topics.items()):
        line = f"{topic}: {', '.join(parts)}"
        yield from [line] if len(line) < 78 else (f"{topic}: {part}" for part in parts[:MAX_TALLIES])


def _print_findings(console: Console, summary: Summary) -> None:
    in_full = summary.failing[:SHOWN_IN_FULL]
    for finding in summary.findings:
        heading = f": {finding.kind} in {finding.narrowed_pass}: {headline(finding.failure)}"
        shown = _first_line(finding.failure.summary)
        lines = ["; ".join(facts(finding)), shown * (shown not in heading)]
        lines += [f"known: {finding.known}"] * bool(finding.known)
        lines += map(place_text, finding.failure.culprit.frames[:MAX_PLACES] if finding.failure.culprit else ())
        lines.append(summary.notes.get(finding.id, ""))
        is_unsaved = any(finding.id == each.id for each in summary.unsaved)
        lines.append(f"{finding.id} was NOT stored" if is_unsaved else _folder(summary, finding))
        is_short = finding.failure.source.count("\n") <= MAX_SHOWN_LINES
        if is_unsaved or (finding in in_full and is_short):
            lines.append(f"\n{_before_and_after(finding.failure)}")
        console.print()
        console.print(Text.assemble((standing(finding), _STYLES.get(finding.standing, "yellow")), printable(heading)))
        console.print(printable(indent("\n".join(filter(None, lines)), "  ")))


def _before_and_after(failure: Failure) -> str:
    def code(module: str) -> str:
        lines = (line for line in module.splitlines() if not line.startswith(("target ", "source_filename", "; ")))
        return indent("\n".join(line for line in lines if line), "  ")

    source, target = map(code, listings(failure))
    return f"{source}\n=>\n{target}" if target else source


def describe_failure(failure: Failure) -> str:
    """A failure in full, for where it has no folder."""
    parts = [failure.summary, failure.elaboration]
    for event, frames in failure.places.items():
        if frames:
            parts += [f"{event} at:", *(f"  {f.file}:{f.line} in {f.function}: {f.text}" for f in frames)]
    if code := failure.machine_code:
        is_short = 0 < code.instructions.count("\n") <= 4 * MAX_SHOWN_LINES
        parts += [f"{shlex.join(code.command)} gives:", indent(code.instructions, "  ")] * is_short
    if 0 < failure.target.count("\n") <= 4 * MAX_SHOWN_LINES:
        parts += ["The pass gave:", indent(failure.target.strip(), "  ")]
    return "\n".join(filter(None, parts))


def verdict_line(summary: Summary) -> str:
    statistics, total = summary.statistics, summary.statistics.total
    found = standings(summary.findings)
    work = f"{counted(total.cases, 'case')} in {_clock(statistics.seconds)} ({statistics.rate:,.0f}/s)"
    return (
        ("Interrupted. " if summary.interrupted else "")
        + (f"{work}, {total.checked:,} checked. " if statistics.targets else "")
        + (f"Findings: {found}." if found else "No finding.")
        + (" The check was incomplete." if statistics.gaps else "")
    )


def summary_json(summary: Summary) -> Json:
    statistics, total = summary.statistics, summary.statistics.total
    return {
        **total.to_json(),
        "inconclusive": total.inconclusive + total.unsupported,
        "findings": [_finding_json(summary, finding) for finding in summary.unfixed],
        "fixed": [_finding_json(summary, finding) for finding in summary.in_state(State.FIXED)],
        "internal_errors": [{"site": error.site, "count": error.count} for error in summary.errors],
        "complete": not statistics.gaps,
        "interrupted": summary.interrupted,
        "lost_workers": summary.lost_workers,
        **{key: value for key, value in statistics.to_json().items() if key not in ("samples", "history")},
        "gaps": [asdict(gap) | {"message": gap_text(gap)} for gap in statistics.gaps],
    }


def _finding_json(summary: Summary, finding: Finding) -> Json:
    return {
        "kind": finding.kind,
        "pass": finding.pass_name,
        "dir": _folder(summary, finding),
        "count": finding.count,
        "instructions": finding.instructions,
        "id": finding.id,
        "state": finding.state,
        "known": finding.known,
        "ignored": finding.is_ignored,
        "severity": finding.failure.severity,
        "needs": finding.failure.needs,
        "heading": headline(finding.failure),
        "code": [asdict(frame) for frame in finding.failure.culprit.frames] if finding.failure.culprit else [],
        "reproducers": len(finding.reproducers),
        "reproducers_fixed": sum(each.is_fixed for each in finding.others),
        "other_ids": finding.ids[1:],
        "narrowed_pass": finding.narrowed_pass,
        "cause": finding.cause,
        "summary": finding.failure.summary,
        "stored": all(finding.id != each.id for each in summary.unsaved),
    }


def _folder(summary: Summary, finding: Finding) -> str:
    return "" if summary.out is None else str(Store(summary.out).folder(finding))


def _first_line(text: str) -> str:
    return text.partition("\n")[0]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}" if 0 < share < 0.01 else f"{share:.0%}"


def _clock(seconds: float) -> str:
    minutes, whole = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60}h{minutes % 60:02}m"
    return f"{minutes}m{whole:02}s" if minutes else f"{whole}s" if seconds >= 9.5 else f"{seconds:.1f}s"
