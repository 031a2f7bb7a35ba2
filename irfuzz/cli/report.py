"""`irfuzz report`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from irfuzz.cli import options
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.store.finding import Finding

PAGE = "report.html"


@click.command()
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option("--output", "-o", metavar="FILE", type=options.PATH, help=f"Default: DIR/{PAGE}.")
def report(folder: Path, output: Path | None) -> None:
    """Write one HTML page of a folder's findings and statistics."""
    from irfuzz.campaign.replay import function_of
    from irfuzz.campaign.store.folder import Store
    from irfuzz.cli.replay import findings_in
    from irfuzz.report.html import html_report

    findings, statistics = findings_in(folder), Store(folder).statistics()
    for finding in findings:
        try:
            function_of(finding.failure.source, finding.failure.function)
        except InputError as error:
            raise InputError(f"{folder}: the finding.json of {finding.id} is damaged: {error}") from None
    path = output or folder / PAGE
    page = html_report([(finding, _folder_of(finding, folder)) for finding in findings], statistics, path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    click.echo(path)


def _folder_of(finding: Finding, given: Path) -> Path:
    """An output folder was given, a folder of findings' folders, or the finding's own."""
    given = given if given.is_dir() else given.parent
    return next(filter(Path.is_dir, (given / "findings" / finding.id, given / finding.id)), given)
