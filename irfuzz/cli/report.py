"""`irfuzz report`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from irfuzz.errors import InputError

PAGE = "report.html"


def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An output folder, or the folder of one finding.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=f"Default: DIR/{PAGE}.", show_default=False)
    ] = None,
) -> None:
    """Write one HTML page of a folder's findings and statistics."""
    from irfuzz.campaign.store import Store
    from irfuzz.cli.replay import findings_in
    from irfuzz.report import html_report

    findings, statistics = findings_in(folder), Store(folder).statistics()
    page, path = html_report(findings, statistics), output or folder / PAGE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    typer.echo(path)
