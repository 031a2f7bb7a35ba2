"""`irfuzz report`"""

from __future__ import annotations

from pathlib import Path

import click

from irfuzz.cli import options
from irfuzz.errors import InputError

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
    page, path = html_report(findings, statistics), output or folder / PAGE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    click.echo(path)
