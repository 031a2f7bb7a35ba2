"""report.md: a finding as text to paste into a bug tracker."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from irfuzz.campaign.store.finding import Finding
from irfuzz.check.outcome import Frame
from irfuzz.report import wording
from irfuzz.report.headline import headline

_SPECIAL = re.compile(r"([\\`*_\[\]<>&|~$#@!])")
_FILES = {
    "src.ll": "the reduced input",
    "tgt.ll": "what the pass made of it",
    "original.ll": "the input as it was found",
    "lit.ll": "a lit test",
    "regression.py": "a pytest test",
    "alive2.srctgt.ll": "both functions, for `alive-tv` or `irfuzz check`",
    "main.ll": "a program for `lli` that shows the wrong value and exits with 1",
}


def markdown_report(finding: Finding, other_files: Iterable[str]) -> str:
    return "\n\n".join(_paragraphs(finding, {*finding.files(), *other_files})) + "\n"


def _paragraphs(finding: Finding, files: set[str]) -> Iterator[str]:
    failure = finding.failure
    yield f"# {finding.kind} in {_code(finding.narrowed_pass)}: {_text(wording.sentence(headline(failure)))}"
    yield f"Cause: {_code(failure.site)}" if failure.site else _text(wording.sentence(failure.summary))
    yield "## Input"
    yield _block(failure.source, "llvm")
    if failure.target:
        yield "## Output of the pass"
        yield _block(failure.target, "text" if failure.target_is_machine_ir else "llvm")
    if failure.detail.strip() not in ("", failure.summary):
        yield "## Where the two runs part" if failure.witness else "## Details"
        yield _block(failure.detail)
    for event, frames in failure.places.items():
        yield f"## {_text(event.capitalize())} at"
        yield _block("\n".join(map(_frame, frames)))
    yield "## To reproduce"
    yield "In the finding's folder, where the input is `src.ll`:"
    yield _block("\n".join(wording.commands(finding)), "sh")
    origin = ", ".join(f"{name} {value}" for name, value in finding.origin.items())
    lines = [_text(wording.sentence(fact)) for fact in wording.facts(finding)]
    lines += [f"Versions: {_text(wording.versions(finding))}"] * bool(finding.versions)
    lines += [f"Found by {_code(finding.command)}"] * bool(finding.command) + [f"From {_code(origin)}"] * bool(origin)
    yield "\n".join(f"- {line}" for line in lines)
    yield "## Files"
    present = (name for name in _FILES if name in files and (name != "tgt.ll" or failure.target))
    yield "\n".join(f"- `{name}`: {_FILES[name]}" for name in present)


def _frame(frame: Frame) -> str:
    return f"{frame.file}:{frame.line} in {frame.function}" + (f"\n    {frame.text}" if frame.text else "")


def _text(text: str) -> str:
    """One line, on which nothing is markup."""
    return _SPECIAL.sub(r"\\\1", " ".join(text.split()))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    fence, line = _fence(text, 1), " ".join(text.split())
    return f"{fence}{line}{fence}" if len(fence) == 1 else f"{fence} {line} {fence}"


def _block(text: str, language: str = "text") -> str:
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text.strip(chr(10))}\n{fence}"
