"""The coordinator's part: what an LLVM pass has reached, and where its next batch should go."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from irfuzz.campaign.guided.mapping import coverage_map
from irfuzz.campaign.guided.messages import Brief, Survey
from irfuzz.campaign.guided.pool import Pool
from irfuzz.campaign.settings import Settings
from irfuzz.campaign.store.coverage_map import CoverageMap
from irfuzz.campaign.store.kept import folder_for
from irfuzz.campaign.store.statistics import Counts, MachineCoverage
from irfuzz.check.subject import Subject
from irfuzz.coverage import Probe
from irfuzz.coverage.focus import find_focus
from irfuzz.coverage.lines import Lines, own_lines

_MEMORY = 0.75  # of a yield, from one batch to the next
_LEAST_SHARE = 0.15  # of generating, or of mutating
_STEADY_SHARE = 0.2  # of a pass's time goes by how often it fires, whatever is new
_CASES_PER_DONOR = 8
_CASES_PER_REDUCTION = 25
_MOST_SCOUTS = 6
_FRUITFUL = 3.0  # new blocks a second
_NEIGHBOURS = 12  # of a function, about
_IN_FOCUS = 256
_PLAIN_CONSTANTS = range(-2, 9)


@dataclass(slots=True)
class _Yield:
    news: float = 0.0
    seconds: float = 0.0

    def add(self, news: float, seconds: float) -> None:
        self.news, self.seconds = _MEMORY * self.news + news, _MEMORY * self.seconds + seconds

    @property
    def rate(self) -> float:
        return (self.news + 1) / (self.seconds + 0.1)


class Explorer:
    """Raises `Untraceable`. Without feedback it only measures.

    `stored` has the kept functions of earlier runs, by path. If it `roams`, the user has named no strategy.
    """

    def __init__(self, subject: Subject, settings: Settings, stored: Mapping[str, str], roams: bool) -> None:
        assert subject.program
        focus, self._may_scout = settings.focus, settings.cases is None
        with Probe(subject.program) as probe:
            self._parts, idle = probe.parts, probe.run("", subject.limits(True)).blocks
            self._is_reached = np.zeros(len(probe.armed), bool)
            self._is_reached[probe.started] = self._is_reached[idle] = True
        self._name, self.keeps, self._roams = subject.name, settings.feedback, roams
        self._is_settled, self._was_idle = self._is_reached.copy(), self._is_reached.copy()
        self._focus = find_focus(focus, self._parts, subject.name)
        plugins = [block for part in self._parts if part.is_plugin for block in part.span]
        self._aimed = self._focus.around if focus else np.array(plugins, np.intp)
        self._in_focus: dict[str, None] = {}
        self._constants: dict[tuple[int, int], set[int]] = {}
        self._yields: dict[tuple[str, bool], _Yield] = defaultdict(_Yield)
        self._fire_rates: dict[str, float] = {}
        self._toured: Counter[str] = Counter()
        self._cases = 0
        self.pool = Pool(stored, np.isin(np.arange(len(self._is_reached)), self._aimed, kind="table"))
        self.coverage = MachineCoverage(focus_cases=0 if focus else None)

    def folder(self, strategy: str) -> str:
        return folder_for(self._name, strategy)

    def kept(self, strategy: str) -> int:
        return self.pool.count(self.folder(strategy))

    def is_reading(self, strategy: str) -> bool:
        """Whether stored functions still wait to be run."""
        return self.keeps and not self.pool.is_read(self.folder(strategy))

    def brief(self, strategy: str, size: int, seed: int, chooses_cases: bool) -> Brief:
        build_ids = tuple(part.binary.build_id for part in self._parts)
        brief = Brief(build_ids, np.flatnonzero(self._is_settled), self._focus.blocks, self.keeps, seed)
        brief.roams = self._roams
        if chooses_cases and self.is_reading(strategy):
            brief.stored = self.pool.to_read(self.folder(strategy), size)
        elif self.keeps:
            brief.scouts = size * self._scouts_per_case * (strategy in self._fire_rates)
            brief.tour = range(start := self._toured[strategy], start + brief.scouts)
            self._toured[strategy] += brief.scouts
            size += brief.scouts
            if self._roams or len(self._aimed):
                brief.fresh = self.pool.to_spread(self.folder(strategy), 1 + brief.scouts // _NEIGHBOURS)
            brief.whole = self.pool.to_reduce(2 + size // _CASES_PER_REDUCTION)
            chance = random.Random(seed)
            if chooses_cases and strategy in self._fire_rates and chance.random() < self._share_of_mutants(strategy):
                brief.donors = self._donors(strategy, 1 + size // _CASES_PER_DONOR, chance)
            brief.leading = self.pool.to_extend() if brief.scouts else []
            if brief.donors or brief.leading:
                brief.constants = self._constants_met()
        return brief

    def _share_of_mutants(self, strategy: str) -> float:
        generating, mutating = (self._yields[strategy, mutates] for mutates in (False, True))
        if not mutating.seconds:
            return 1 if self._in_focus else 0.5
        return min(max(mutating.rate / (generating.rate + mutating.rate), _LEAST_SHARE), 1 - _LEAST_SHARE)

    @property
    def _scouts_per_case(self) -> int:
        """Few once they find little, and then checking is the better use of time."""
        is_fruitful = max((each.rate for each in self._yields.values() if each.seconds), default=0) > _FRUITFUL
        return self._may_scout * (_MOST_SCOUTS if is_fruitful or len(self._aimed) else 1)

    def _donors(self, strategy: str, count: int, chance: random.Random) -> dict[str, str]:
        texts = chance.sample(list(self._in_focus), min(len(self._in_focus), count * 3 // 4))
        folders, seed = [self.folder(strategy)], chance.getrandbits(32)
        if self._roams and len(self._aimed):  # whichever strategy got there
            folders = list(map(self.folder, self._fire_rates))
        aimed = self._aimed[~self._was_idle[self._aimed]]
        kept = self.pool.donors(folders, count - len(texts), self._is_reached, aimed, seed)
        return {f"in focus {number}": text for number, text in enumerate(texts)} | kept

    def _constants_met(self) -> tuple[int, ...]:
        """In the functions that cases have entered, of the focus or else the plugins."""
        entered = self._aimed[self._is_reached[self._aimed] & ~self._was_idle[self._aimed]]
        for number, part in enumerate(self._parts):
            for function in np.unique(part.binary.functions_of(part.own(entered))).tolist():
                if (number, function) not in self._constants:
                    self._constants[number, function] = part.binary.constants([function])
        return tuple(sorted({each for found in self._constants.values() for each in found} - {*_PLAIN_CONSTANTS}))

    def record(self, strategy: str, brief: Brief, survey: Survey, counts: Counts, seconds: float) -> int:
        """Returns how many blocks are new, of those aimed at if there are any."""
        self._cases += counts.cases + survey.scouts
        self.coverage.scouts += survey.scouts
        self.coverage.trouble = survey.trouble or self.coverage.trouble
        reached = np.array(survey.reached, np.intp)
        new = reached[~self._is_reached[reached]]
        self._is_reached[new] = True
        for name, found in survey.found.items():
            if len(own := found.blocks[~self._is_settled[found.blocks]]):
                if brief.stored:
                    self.pool.confirm(name, found._replace(blocks=own))
                else:
                    self.pool.add(self.folder(strategy), found._replace(blocks=own), self._cases)
        self._is_settled[np.setdiff1d(reached, survey.unclaimed).astype(np.intp)] = True
        self.pool.blame(survey.failures)
        self.pool.replace(survey.reduced)
        self._in_focus = dict.fromkeys([*self._in_focus, *survey.in_focus][-_IN_FOCUS:])
        on_target = int(np.isin(new, self._aimed).sum())
        if not brief.stored:
            # An aimed run wants its own code, and a focused one wants cases there even when nothing is new.
            news = len(new) / (1 + 50 * bool(len(self._aimed))) + on_target + survey.focus_cases
            self._yields[strategy, bool(brief.donors)].add(news, seconds)
            self._fire_rates[strategy] = (self._fire_rates.get(strategy, 1) + (counts.fire_rate or 0)) / 2
        self.coverage.blocks, self.coverage.kept = int(np.count_nonzero(self._is_reached)), self.pool.count()
        if self.coverage.focus_cases is not None:
            self.coverage.focus_cases += survey.focus_cases
        return on_target if len(self._aimed) else len(new)

    def weight(self, strategy: str) -> float:
        """Its part of the pass's time, where an even part is 1."""
        if strategy not in self._fire_rates:
            return 1.0
        rates = {
            each: max(
                (way.rate for mutates in (False, True) if (way := self._yields[each, mutates]).seconds), default=1
            )
            for each in self._fire_rates
        }
        steady = (self._fire_rates[strategy] + 0.02) / sum(rate + 0.02 for rate in self._fire_rates.values())
        return len(rates) * (_STEADY_SHARE * steady + (1 - _STEADY_SHARE) * rates[strategy] / sum(rates.values()))

    def map(self) -> CoverageMap:
        return coverage_map(self._name, self._parts, self._lines, self._is_reached, self._was_idle)

    @cached_property
    def _lines(self) -> list[Lines]:
        return [own_lines(part.binary) for part in self._parts]
