"""report.md: a finding as text to paste into a bug tracker."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from irfuzz.campaign.store.finding import Finding
from irfuzz.check.outcome import Frame
from irfuzz.report import wording
from irfuzz.report.commands import commands, from_home
from irfuzz.report.headline import headline
from irfuzz.report.side_by_side import rewrite_text, side_by_side, source_as_given

_SPECIAL = re.compile(r"([\\`*_\[\]<>&|~$#@!])")


def markdown_report(finding: Finding, folder: Path, other_files: Iterable[str]) -> str:
    return "\n\n".join(_paragraphs(finding, folder, {*finding.files(), *other_files})) + "\n"


def _paragraphs(finding: Finding, folder: Path, files: set[str]) -> Iterator[str]:
    failure = finding.failure
    yield f"# {finding.kind} in {code_span(finding.narrowed_pass)}: {_text(headline(failure))}"
    yield f"Cause: {code_span(failure.site)}" if failure.site else _text(wording.sentence(failure.summary))
    view = side_by_side(failure)
    yield "## Input"
    yield code_block(source_as_given(failure), "llvm")
    if failure.target:
        yield "## Output of the pass"
        yield code_block(failure.target, "text" if failure.target_is_machine_ir else "llvm")
    if failure.machine_code and failure.machine_code.assembly:
        yield "## Assembly"
        yield code_block(failure.machine_code.instructions, "asm")
    if failure.detail.strip() not in ("", failure.summary):
        yield "## Where the two runs part" if failure.witness else "## Details"
        yield code_block(failure.detail)
    if view.first_difference:
        yield f"The first difference: {code_span(view.first_difference[0])} {_text(view.first_difference[1])}."
    for memory in view.memory:
        rows = (f"{name:17}{' '.join(row)}" for name, row in memory.rows.items())
        yield code_block("\n".join([f"{memory.title}; from byte {memory.start}:", *rows]))
    if failure.culprit and failure.culprit.is_one_rewrite:
        yield "## The one rewrite that is wrong"
        yield code_block(rewrite_text(failure.culprit), "diff")
    for event, frames in failure.places.items():
        yield f"## {_text(event.capitalize())} at"
        yield code_block("\n".join(map(_frame, frames)))
    yield "## To reproduce"
    yield code_block("\n".join(commands(finding, folder)), "sh")
    origin = ", ".join(f"{name} {value}" for name, value in finding.origin.items())
    severity, *facts = wording.facts(finding)
    lines = [_text(wording.sentence(fact)) for fact in (f"Severity: {severity}", *facts, *wording.dates(finding))]
    lines += [f"Versions: {_text(wording.versions(finding))}"] * bool(finding.versions)
    lines += [f"Found by {code_span(from_home(finding, finding.command))}"] * bool(finding.command)
    lines += [f"From {code_span(origin)}"] * bool(origin)
    yield "\n".join(f"- {line}" for line in lines)
    yield "## Files"
    yield f"In {code_span(str(folder.resolve()))}:"
    yield "\n".join(f"- `{name}`: {_text(what)}" for name, what in wording.files(finding, files).items())


def _frame(frame: Frame) -> str:
    return f"{frame.file}{f':{frame.line}' * bool(frame.line)} in {frame.function}" + (
        f"\n    {frame.text}" if frame.text else ""
    )


def _text(text: str) -> str:
    """One line, on which nothing is markup."""
    return _SPECIAL.sub(r"\\\1", " ".join(text.split()))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code_span(text: str) -> str:
    fence, line = _fence(text, 1), " ".join(text.split())
    return f"{fence}{line}{fence}" if len(fence) == 1 else f"{fence} {line} {fence}"


def code_block(text: str, language: str = "text") -> str:
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text.strip(chr(10))}\n{fence}"
