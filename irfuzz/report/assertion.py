"""A failure as the plain text of a failed assertion."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from difflib import unified_diff
from textwrap import indent

from irfuzz.check.outcome import Failure, Frame


def assertion_text(
    pass_name: str, failure: Failure, heading: str = "The function", stacks: Mapping[str, Sequence[Frame]] = {}
) -> str:
    """`stacks` adds to the failure's own; each is shown under its event's name."""
    sections = {heading: failure.source}
    if failure.target and not failure.target_is_machine_ir:  # that is shown in the detail
        lines = unified_diff(_code_lines(failure.source), _code_lines(failure.target), lineterm="", n=8)
        sections["What the pass made of it"] = "\n".join(list(lines)[3:])
    sections["Why that is wrong"] = failure.elaboration
    for event, frames in {**failure.places, **stacks}.items():
        sections[f"{event.capitalize()} at"] = "\n".join(map(_frame_text, frames))
    shown = [f"{title}:\n{indent(text.strip(chr(10)), '    ')}" for title, text in sections.items() if text.strip()]
    return "\n\n".join([f"{failure.kind} in {pass_name}: {failure.summary}", *shown])


def _code_lines(module: str) -> list[str]:
    """Without the file name that `opt` adds."""
    return re.sub(r"\Asource_filename.*\n+", "", module).splitlines()


def _frame_text(frame: Frame) -> str:
    """As pytest writes a place, which editors and terminals turn into a link."""
    file = os.path.relpath(frame.file) if frame.file.startswith(os.getcwd() + os.sep) else frame.file
    return f"{file}:{frame.line}: in {frame.function}" + (f"\n    {frame.text}" if frame.text else "")
