"""From what `--focus` names to machine blocks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from irfuzz.coverage.binary import Numbers
from irfuzz.coverage.lines import lines_of
from irfuzz.coverage.probe import Part
from irfuzz.errors import InputError

_PLACE = re.compile(r"(?P<file>.*[^:]):(?P<lines>\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)")


class NoSuchCode(InputError):
    """The binaries have no code for a focus, or nothing to find it by."""


class Focus(NamedTuple):
    """A case has reached it if it runs one of `blocks`. `around` are all blocks of the functions that hold those."""

    blocks: Numbers
    around: Numbers


def find_focus(wanted: Sequence[str], parts: Sequence[Part], pass_name: str) -> Focus:
    """Lines that hold no code are let pass, as long as something does."""
    blocks: set[int] = set()
    for each in wanted:
        place = _PLACE.fullmatch(each)
        blocks |= (
            _at_lines(place["file"], place["lines"], parts, pass_name) if place else _named(each, parts, pass_name)
        )
    if wanted and not blocks:
        raise NoSuchCode(f"--focus {', '.join(wanted)}: the compiler left no code of its own on those lines")
    found = np.array(sorted(blocks), np.intp)
    around = [
        part.first + block
        for part in parts
        for function in np.unique(part.binary.functions_of(part.own(found)))
        for block in part.binary.blocks_of(function)
    ]
    return Focus(found, np.array(around, np.intp))


def _named(name: str, parts: Sequence[Part], pass_name: str) -> set[int]:
    found = {
        part.first + block
        for part in parts
        for function in part.binary.functions_named(name)
        for block in part.binary.blocks_of(function)[:1]
    }
    if not found:
        raise NoSuchCode(
            f"--focus {name}: {pass_name} has no function of that name. It may have been inlined, or the binary "
            "stripped. With a build that has -g, name its lines as FILE:FIRST-LAST."
        )
    return found


def _at_lines(file: str, spans: str, parts: Sequence[Part], pass_name: str) -> set[int]:
    given = [Path(file).parts, Path(file).resolve().parts]
    bounds = [(int(span.partition("-")[0]), int(span.rpartition("-")[2])) for span in spans.split(",")]

    def is_wanted(path: str) -> bool:
        return any(Path(path).parts[-len(each) :] == each for each in given)

    tables = [(part.first, lines) for part in parts for lines in lines_of(part.binary, is_wanted).values()]
    if not tables:
        raise NoSuchCode(f"--focus {file}:{spans}: {pass_name} has no line table for that file. Build it with -g.")
    return {
        first + block
        for first, lines in tables
        for line, blocks in lines.items()
        if any(low <= line <= high for low, high in bounds)
        for block in blocks
    }
