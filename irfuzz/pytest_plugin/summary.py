"""The table at the end of a pytest run."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import Any

from irfuzz.campaign.store.formats import decode
from irfuzz.campaign.store.statistics import Counts, PassCoverage

_COLUMNS = ("test", "pass", "cases", "fired", "partial", "no verdict", "proved", "seed", "findings")
_MOST_SHOWN = 10


def summary_lines(records: list[dict[str, Any]], is_verbose: bool) -> Iterator[str]:
    """One row for each test and pass, with its shards added up, and then what each did not reach."""
    groups: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for record in sorted(records, key=lambda record: (record["test"], record["pass"])):
        groups.setdefault((record["test"], record["pass"]), []).append(record)
    rows: list[tuple[str, ...]] = [_COLUMNS]
    for (test, name), parts in groups.items():
        counts = Counts.total(decode(Counts, part["counts"]) for part in parts)
        findings = ", ".join(sorted({finding for part in parts for finding in part["findings"]})) or "none"
        shares = map(_percent, (counts.fire_rate, counts.partial_share, counts.inconclusive_share))
        rows.append((test, name, f"{counts.cases:,}", *shares, f"{counts.proved:,}", str(parts[0]["seed"]), findings))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{cell:{align}{width}}" for cell, align, width in zip(row, "<<>>>>>><", widths, strict=True))
        yield "  ".join(cells).rstrip()
    yield from (f"{record['test']}: {record['cut short']}" for record in records if "cut short" in record)
    for (test, name), parts in groups.items():
        yield from (f"{test}, {name}: {part['traced']}" for part in parts if "traced" in part)
        coverages = [decode(PassCoverage, part["coverage"]) for part in parts if part["coverage"]]
        if coverages and not any(part["findings"] for part in parts):  # a finding ends a run early
            yield from _untested(f"{test}, {name}", reduce(PassCoverage.joined, coverages), is_verbose)


def _untested(title: str, coverage: PassCoverage, is_verbose: bool) -> Iterator[str]:
    places = [(each.file, each.line, f"never ran: {each.text}") for each in coverage.unreached]
    places += [(each.file, each.line, each.text) for each in coverage.untaken]
    if not places:
        return
    yield ""
    lines = f"{len(coverage.unreached)} of {coverage.lines}"
    yield f"{title}: not tested (lines: {lines}; branches: {len(coverage.untaken)})"
    shown = places if is_verbose else places[:_MOST_SHOWN]
    yield from (f"  {file}:{line}: {text}" for file, line, text in sorted(shown))
    if len(shown) < len(places):
        yield f"  and {len(places) - len(shown)} more, which -v lists"


def _percent(share: float | None) -> str:
    return "-" if share is None else "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
