"""The lines and branches of a Python pass, and which of them no case reached."""

from __future__ import annotations

import linecache
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import irfuzz
from irfuzz import ir
from irfuzz.campaign.own_code import analyses_of, own_functions
from irfuzz.campaign.store.statistics import PassCoverage, UnreachedLine
from irfuzz.campaign.workers.jobs import Reach
from irfuzz.check.outcome import Trail
from irfuzz.check.subjects.trails import Tracer
from irfuzz.process.isolation import isolated_map
from irfuzz.process.watch import Limits

_WORDS = {False: ("was never true", "was never false"), True: ("never matched", "always matched")}


class Coverage:
    def __init__(self, entry: object) -> None:
        self.tracer = Tracer(own_functions(entry), analyses_of(entry))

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
        unreached = sorted(self.tracer.lines - reach.lines)
        lines = [UnreachedLine(_shown(file), line, linecache.getline(file, line).strip()) for file, line in unreached]
        # Of a condition that never ran, the way that was not taken to it is told already.
        untaken = [
            UnreachedLine(_shown(fork.file), fork.line, f"`{fork.text}` {_WORDS[fork.is_case][has_held]}")
            for number, fork in sorted(self.tracer.forks.items(), key=lambda entry: entry[1])
            if (has_held := number in reach.branches) != (number + 1 in reach.branches)
        ]
        return PassCoverage(len(self.tracer.lines), lines, untaken)


coverage_of = lru_cache(Coverage)


def reach_of(trails: Iterable[Trail], root: str) -> Reach:
    reach = Reach()
    for trail in trails:
        reach.lines |= trail.lines
        reach.branches.update(branch for _, branch in trail.turns)
    reach.lines = {(file.removeprefix(root), line) for file, line in reach.lines}
    return reach


def _shown(file: str) -> str:
    path = Path(file)
    for root in (Path(irfuzz.__file__).parent.parent, Path.cwd()):
        if path.is_relative_to(root):
            return str(path.relative_to(root))
    return file
