"""The lines and branches of a Python pass, and which of them no case reached."""

from __future__ import annotations

import dis
import linecache
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType

import irfuzz
from irfuzz import ir
from irfuzz.campaign.own_code import own_codes
from irfuzz.campaign.store.statistics import PassCoverage, UnreachedLine
from irfuzz.campaign.workers.jobs import Reach
from irfuzz.check.outcome import Trail
from irfuzz.check.subjects.trails import Fork, Tracer
from irfuzz.process.isolation import isolated_map
from irfuzz.process.watch import Limits

_SHAPE_TESTS = ("MATCH_SEQUENCE", "MATCH_MAPPING")


class Coverage:
    def __init__(self, entry: object) -> None:
        codes = own_codes(entry)
        self.tracer = Tracer(codes)
        self._lines = {
            (code.co_filename, line)
            for code in codes
            for offset, line in dis.findlinestarts(code)
            if line and offset > _resume_offset(code)
        }
        # The compiler may copy a condition, as for `while`, so a branch is known by its place in the source.
        self._ways = [way for fork in self.tracer.forks for way in _ways(fork)]

    def sample(
        self, exercise: Callable[[ir.Function], object], functions: Sequence[ir.Function], limits: Limits
    ) -> list[Trail]:
        """Run the pass once more on these cases. It runs in a child, so the functions stay as they are."""

        def run(function: ir.Function) -> Trail:
            trail = Trail()
            with suppress(Exception), self.tracer.following(function, trail):  # failures are for the checks to report
                exercise(function)
            return trail

        return [trail for trail in isolated_map(run, functions, limits) if isinstance(trail, Trail)]

    def report(self, reach: Reach) -> PassCoverage:
        unreached = sorted(self._lines - reach.lines)
        lines = [UnreachedLine(_shown(file), line, linecache.getline(file, line).strip()) for file, line in unreached]
        taken = {self._ways[branch] for branch in reach.branches if branch < len(self._ways)}
        # Of a condition that never ran, the way that was not taken to it is told already.
        asked = {way[:3] for way in taken if way}
        untaken = sorted({way for way in self._ways if way and way not in taken and way[:3] in asked})
        return PassCoverage(len(self._lines), lines, [UnreachedLine(_shown(f), n, text) for f, n, _, text in untaken])


coverage_of = lru_cache(Coverage)


def reach_of(trails: Iterable[Trail], root: str) -> Reach:
    reach = Reach()
    for trail in trails:
        reach.lines |= trail.lines
        reach.branches.update(branch for _, branch in trail.turns)
    reach.lines = {(file.removeprefix(root), line) for file, line in reach.lines}
    return reach


def _ways(fork: Fork) -> list[tuple[str, int, tuple[int, int], str] | None]:
    """How to say that a fork never went on, and that it never jumped. None for one that the author did not write."""
    place, name, file = fork.condition.positions, fork.jump.opname, fork.code.co_filename
    if not place or not place.lineno or place.col_offset is None or "_IF_" not in name:
        return [None, None]
    line = linecache.getline(file, place.lineno)
    end = place.end_col_offset if place.end_lineno == place.lineno else None
    text = line.encode()[place.col_offset : end].decode().strip()
    is_length_test = fork.condition.opname == "COMPARE_OP" and line.lstrip().startswith("case") and text[:1] in "[("
    if not text or line.lstrip().startswith("assert ") or fork.condition.opname in _SHAPE_TESTS or is_length_test:
        return [None, None]
    if fork.condition.opname == "MATCH_CLASS":
        words = ["never matched", "always matched"]
    elif name.endswith("NONE"):
        words = ["was always None", "was never None"][:: -1 if "NOT_NONE" in name else 1]
    else:
        words = ["was never true", "was never false"][:: -1 if "TRUE" in name else 1]
    return [(file, place.lineno, (place.col_offset, end or 0), f"`{text}` {word}") for word in words]


def _resume_offset(code: CodeType) -> int:
    """Up to its RESUME a function only sets itself up, on the `def` line, which no tracer is told of."""
    return next(step.offset for step in dis.get_instructions(code) if step.opname == "RESUME")


def _shown(file: str) -> str:
    path = Path(file)
    for root in (Path(irfuzz.__file__).parent.parent, Path.cwd()):
        if path.is_relative_to(root):
            return str(path.relative_to(root))
    return file
