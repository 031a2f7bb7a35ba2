"""Findings and statistics, for people: a finding's files, the HTML page, the terminal and JUnit."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irfuzz.report.files import finding_files
    from irfuzz.report.html import html_report

__all__ = ["finding_files", "html_report"]
_HOMES = {"finding_files": "files", "html_report": "html"}


def __getattr__(name: str) -> object:
    """These load the interpreter and a template engine, which terminal output does not need."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
