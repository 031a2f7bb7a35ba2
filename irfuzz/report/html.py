"""One self-contained page for a folder of findings. It loads nothing and runs no script."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.asm import LlvmLexer

from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.store.statistics import Statistics
from irfuzz.report import chart, wording
from irfuzz.report.commands import commands, runs
from irfuzz.report.flowgraph import NODE_HEIGHT
from irfuzz.report.headline import headline
from irfuzz.report.side_by_side import rewrite_text, side_by_side

_LEXER = LlvmLexer(stripnl=False, ensurenl=False)
_FORMATTER = HtmlFormatter(nowrap=True, classprefix="t-")


class _Folder(NamedTuple):
    """`link` leads there from the page, so both may be moved together."""

    path: Path
    link: str
    files: dict[str, str]
    commands: list[str]

    @staticmethod
    def of(finding: Finding, folder: Path, page: Path) -> _Folder:
        link = "./" + quote(os.fsencode(os.path.relpath(folder.resolve(), page.resolve().parent)))
        files = wording.files(finding, {path.name for path in folder.glob("*")})
        return _Folder(folder.resolve(), link, files, commands(finding, folder))


def html_report(folders: Sequence[tuple[Finding, Path]], statistics: Statistics | None, page: Path) -> str:
    """Each finding comes with its folder, and `page` is where this goes. No campaign need have left `statistics`."""
    environment = Environment(
        loader=PackageLoader("irfuzz.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(llvm=_coloured, number="{:,.0f}".format, percent=_percent, duration=chart.duration)
    findings = sorted((_as_of(finding, statistics) for finding, _ in folders), key=lambda finding: finding.order)
    failing = [finding for finding in findings if finding.fails_the_run]
    return environment.get_template("page.html").render(
        findings=findings,
        verdict=_verdict(findings, statistics),
        severities=Counter(
            finding.failure.severity for finding in sorted(failing, key=lambda f: f.failure.severity.place)
        ),
        passes=Counter(finding.narrowed_pass for finding in failing),
        folders={finding.id: _Folder.of(finding, folder, page) for finding, folder in folders},
        rewrite_text=rewrite_text,
        statistics=statistics,
        runs=runs(statistics) if statistics else [],
        gaps=statistics.gaps if statistics else [],
        plot=chart.plot,
        side_by_side=side_by_side,
        wording=wording,
        headline=headline,
        node_height=NODE_HEIGHT,
    )


def _as_of(finding: Finding, run: Statistics | None) -> Finding:
    """A stored state is that of the last run of its own pass, which may be long past."""
    is_stale = run is not None and finding.pass_name not in run.by_pass() and finding.last_seen <= run.started
    return replace(finding, state=State.NOT_REPLAYED) if is_stale and finding.state is not State.FIXED else finding


def _verdict(findings: Sequence[Finding], statistics: Statistics | None) -> str:
    is_incomplete = statistics is not None and bool(statistics.gaps)
    if failing := [finding for finding in findings if finding.fails_the_run]:
        new = sum(finding.state is State.NEW for finding in failing)
        text = f"{wording.counted(len(failing), 'open finding')}, {new or 'none'} new"
        return text + ", and the check was incomplete" * is_incomplete
    if findings or (statistics and statistics.total.checked):
        return f"No {'open ' * bool(findings)}findings" + ", but the check was incomplete" * is_incomplete
    return "Nothing was checked, so the run is incomplete"


def _coloured(line: str) -> Markup:
    return Markup(highlight(line, _LEXER, _FORMATTER).rstrip("\n"))  # the formatter escapes all of the text


def _percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"
