"""One self-contained page for a folder of findings. It loads nothing and runs no script."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.asm import LlvmLexer

from irfuzz.campaign.store.finding import Finding
from irfuzz.campaign.store.statistics import Statistics
from irfuzz.report import chart, wording
from irfuzz.report.flowgraph import NODE_HEIGHT
from irfuzz.report.headline import headline
from irfuzz.report.side_by_side import side_by_side

_LEXER = LlvmLexer(stripnl=False, ensurenl=False)
_FORMATTER = HtmlFormatter(nowrap=True, classprefix="t-")


def html_report(findings: Sequence[Finding], statistics: Statistics | None) -> str:
    """`statistics` is None for a folder that no campaign wrote."""
    environment = Environment(
        loader=PackageLoader("irfuzz.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(llvm=_coloured, number="{:,.0f}".format, percent=_percent, duration=chart.duration)
    ordered = sorted(findings, key=lambda finding: finding.order)
    return environment.get_template("page.html").render(
        findings=ordered,
        failing=sum(finding.fails_the_run for finding in findings),
        kinds=Counter(finding.kind for finding in ordered),
        passes=Counter(finding.narrowed_pass for finding in ordered),
        statistics=statistics,
        gaps=statistics.gaps if statistics else [],
        plot=chart.plot,
        side_by_side=side_by_side,
        wording=wording,
        headline=headline,
        node_height=NODE_HEIGHT,
    )


def _coloured(line: str) -> Markup:
    return Markup(highlight(line, _LEXER, _FORMATTER).rstrip("\n"))  # the formatter escapes all of the text


def _percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"
