"""How a command that has findings to report ends."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import NoReturn, TextIO

from irfuzz.campaign.summary import Summary
from irfuzz.cli.options import Exit, warn
from irfuzz.report.terminal import print_summary, summary_json


def conclude(summary: Summary, stdout: TextIO, as_json: bool, junit: Path | None = None) -> NoReturn:
    if as_json:
        print(json.dumps(summary_json(summary)), file=stdout)
    else:
        print_summary(summary, stdout)
    if junit is not None:
        _write_junit(summary, junit)
    if summary.failure:
        warn(summary.failure)
    sys.exit(_status(summary))


def _status(summary: Summary) -> Exit:
    if summary.failing:
        return Exit.FINDING
    if summary.failure:
        return Exit.BAD_INPUT
    return Exit.INCOMPLETE if summary.statistics.gaps else Exit.CLEAN


def _write_junit(summary: Summary, path: Path) -> None:
    from irfuzz.report.junit import junit_xml

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(junit_xml(summary), encoding="utf-8")
    except OSError as error:
        summary.failure = summary.failure or f"cannot write {path}: {error.strerror}"
