"""The table of which builds have each bug."""

from collections.abc import Mapping, Sequence
from typing import TextIO

from rich.console import Console
from rich.table import Table

from irfuzz.campaign.store.finding import State
from irfuzz.report.escapes import printable

_WIDTH = 500
_CELLS: dict[str, str] = {State.STILL_FAILING: "fails", State.FIXED: "passes", State.NOT_REPLAYED: "?"}


def print_builds(builds: Mapping[str, Sequence[Mapping[str, str]]], file: TextIO) -> None:
    """Each build has the same rows of `irfuzz replay`, in the same order."""
    table = Table(box=None, pad_edge=False)
    console = Console(file=file, markup=False, highlight=False, emoji=False, width=_WIDTH)
    notes: dict[tuple[str, str], list[str]] = {}  # the findings of each reason, and of the builds that give it
    for title in ("finding", "pass", *builds):
        table.add_column(printable(title))
    for rows in zip(*builds.values(), strict=True):
        table.add_row(printable(rows[0]["id"]), printable(rows[0]["pass"]), *(_CELLS[row["state"]] for row in rows))
        unjudged: dict[str, list[str]] = {}
        for build, row in zip(builds, rows, strict=True):
            if row["state"] == State.NOT_REPLAYED:
                unjudged.setdefault(row["detail"].partition("\n")[0], []).append(build)
        for reason, names in unjudged.items():
            notes.setdefault((reason, ", ".join(names)), []).append(rows[0]["id"])
    console.print(table)
    for (reason, where), findings in notes.items():
        console.print(printable(f"? {', '.join(findings)} in {where}: {reason}"), soft_wrap=True)
