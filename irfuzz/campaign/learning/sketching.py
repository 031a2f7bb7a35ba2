"""Finding the sketches that a pass was written for, and trying their choices.

Each branch of the pass has a claim on the draws, the larger the less it has been taken. A draw for a branch repeats
most choices of an earlier one that took it. So the choices that the rewrite needs stay, while each hazard gets a turn.
"""

from __future__ import annotations

import math
import random
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from irfuzz.campaign.learning.study import Student
from irfuzz.campaign.learning.traits import Branch
from irfuzz.generate import Strategy
from irfuzz.generate.sketches.drawing import draw_sketch, sketch_names, sketch_words
from irfuzz.generate.sketches.notation import Picks

_FIRST_DRAWS = 3  # of each sketch
_RUNS_FOR_A_CASE, _LATE_RUNS_FOR_A_CASE = 4, 2.2
_UNAIMED, _LATE_UNAIMED, _AFRESH = 0.6, 0.25, 0.1
_FORGOTTEN, _FORGOTTEN_AT_A_MISS = (0, 0, 0.1, 0.2), (0.1, 0.3, 0.5)  # shares of an earlier draw's choices
_MIXED = (0, 0.1, 0.25, 0.5)
_NEWS, _NO_NEWS = (0, 1, 1, 1, 2), 4.0  # how many new options a draw gets, and the weight of none against theirs
_BROAD = 2  # an option that holds so many choices is never used up
_CLAIM_OF_A_MISS, _SETTLED = 0.4, 0.1
_FEW_TIMES = 12
_MOST_KEPT = 400
_COST_OF_A_REPEAT = 3  # draws: it shows that the sketch is nearly used up
# Few passes allow for these, and one that also gets plain code wrong should hear of that first.
_EXOTIC = re.compile("nobuiltin|externally_initialized|addrspacecast|ptrtoaddr|callees|null_pointer_is_valid")
_EARLY_DRAWS = 1200


class _Plan(NamedTuple):
    sketch: str
    aim: Branch | None
    seed: int
    given: dict[str, int]


class _Tried(NamedTuple):
    plan: _Plan
    picks: Picks  # none if it was drawn before
    taken: set[Branch]
    case: str  # "" if it is not worth a check


@dataclass(slots=True)
class _Takers:
    """The draws of one sketch that took one branch. `fitting` has their options, and `tried` those put to it."""

    draws: list[Picks] = field(default_factory=list)
    count: int = 0
    size: int = 0  # the choices of the first
    fitting: dict[str, list[int]] = field(default_factory=dict)
    tried: Counter[tuple[str, int]] = field(default_factory=Counter)
    read: int = 0

    def add(self, picks: Picks) -> None:
        self.count, self.size = self.count + 1, self.size or len(picks)
        if len(self.draws) < _MOST_KEPT:
            self.draws.append(picks)

    def varied(self, chance: random.Random, seeks_hazards: bool) -> dict[str, int]:
        """One draw's options, some of which give way to those of others, and a few to ones that none has had."""
        for picks in self.draws[self.read :]:
            for key, pick in picks.items():
                if pick.option not in (options := self.fitting.setdefault(key, [])):
                    options.append(pick.option)
        self.read = len(self.draws)
        picks = min(chance.choices(self.draws, k=2), key=lambda each: _rare_picks(each) if each else math.inf)
        mixed = chance.choice(_MIXED)
        forgotten = chance.choice(_FORGOTTEN if seeks_hazards else _FORGOTTEN_AT_A_MISS)
        given = {key: pick.option for key, pick in picks.items() if chance.random() >= forgotten}
        given |= {key: chance.choice(options) for key, options in self.fitting.items() if chance.random() < mixed}
        news = [
            (key, option)
            for key, pick in picks.items()
            for option in range(len(pick.breadths) if seeks_hazards else pick.usual)
            if option not in self.fitting[key] or pick.breadths[option] > _BROAD
        ]
        weights = [picks[key].weight(option, self.tried[key, option]) for key, option in news]
        for key, option in filter(None, chance.choices([None, *news], [_NO_NEWS, *weights], k=chance.choice(_NEWS))):
            given[key] = option
            self.tried[key, option] += 1
        return given


def _rare_picks(picks: Picks) -> int:
    return sum(pick.is_rare for pick in picks.values())


def _kinship(words: frozenset[str]) -> dict[str, float]:
    """For each sketch, a weight that grows with the uncommon words that it shares with the pass."""
    shared = {name: sorted(words & sketch_words(name)) for name in sketch_names()}
    sketches_with = Counter(word for each in shared.values() for word in each)
    return {name: 0.3 + sum(1 / sketches_with[word] ** 0.75 for word in each) for name, each in shared.items()}


class Sketcher:
    def __init__(self, strategy: Strategy, student: Student, is_own: Callable[[Branch], bool], seed: int) -> None:
        self._strategy, self._student, self._is_own = strategy, student, is_own
        self._random, self._names = random.Random(seed), sketch_names()
        self._takers: dict[Branch, dict[str, _Takers]] = {}
        self._draws: Counter[str] = Counter()
        self._repeats: Counter[str] = Counter()
        self._proposed: dict[str, Picks] = {}
        self._paths: dict[str, set[int]] = {name: set() for name in self._names}
        self._seen: set[int] = set()
        self._kinship = _kinship(strategy.favoured)

    def propose(self, count: int) -> list[str]:
        """Up to that many cases. The pass alone sees each draw first, and most that it leaves alone are dropped."""
        is_first = not self._draws
        plans = (
            self._first_plans()
            if is_first
            else self._plans(int((_RUNS_FOR_A_CASE if self._is_early else _LATE_RUNS_FOR_A_CASE) * count))
        )
        tried = self._student.alone(partial(self._try, plans, len(plans) if is_first else count))
        if tried is None:  # one of them may have killed the pass, and must become a case to be reported
            self._draws.update(plan.sketch for plan in plans)
            drawn = (draw_sketch(plan.sketch, self._strategy, plan.seed, plan.given).function for plan in plans)
            return [str(function.module) for function in drawn if function]
        for each in tried:
            self._note(each)
        claims = self._claims()
        cases = [each for each in tried if each.case]
        cases.sort(key=lambda each: -sum(claims.get(branch, 0) for branch in each.taken) if each.taken else -math.inf)
        self._proposed = {each.case: each.picks for each in cases[:count]}
        return list(self._proposed)

    def disown(self, case: str) -> None:
        """No draw goes on from that one, which was slow to check or showed nothing."""
        self._proposed.get(case, {}).clear()

    @property
    def _is_early(self) -> bool:
        return self._draws.total() < _EARLY_DRAWS

    def _first_plans(self) -> list[_Plan]:
        return [_Plan(name, None, self._random.getrandbits(32), {}) for name in self._names * _FIRST_DRAWS]

    def _candidates(self, aim: Branch) -> dict[str, _Takers]:
        """A refusal is worth going on from only in a sketch that has not yet got past it to a rewrite."""
        past = {} if aim.rewrites else self._takers.get(Branch(aim.number ^ 1, True), {})
        return {name: takers for name, takers in self._takers[aim].items() if name not in past} or self._takers[aim]

    def _claims(self) -> dict[Branch, float]:
        """Branches that have always been taken together have one claim, which one of them holds."""
        companies: dict[object, list[Branch]] = {}
        for branch, takers in self._takers.items():
            if branch.rewrites or Branch(branch.number, True) not in self._takers:
                counts = tuple((name, each.count) for name, each in takers.items())
                companies.setdefault((branch.rewrites, counts), []).append(branch)
        claims = {}
        for company in companies.values():
            times = sum(each.count for each in self._takers[company[0]].values())
            first = next((each for each in company if Branch(each.number ^ 1, True) in self._takers), company[0])
            past = self._takers.get(Branch(first.number ^ 1, True), {}).keys()
            is_settled = past >= self._takers[first].keys()
            share = 1 if first.rewrites else _CLAIM_OF_A_MISS * (_SETTLED if is_settled else 0.5 if past else 1)
            claims[first] = share * len(company) ** 0.3 / (times + _FEW_TIMES) ** 0.8
        return claims

    def _promise(self, sketch: str) -> float:
        """Of new branches from a fresh draw: little, if the pass has taken the same ones each time."""
        variety = min(max(len(self._paths[sketch]), 1) / (self._draws[sketch] + 1), 1)
        return float(self._kinship[sketch] * variety**1.5 / (self._draws[sketch] + _FEW_TIMES))

    def _fitness(self, takers: dict[str, _Takers]) -> list[float]:
        """It levels off, since another sketch has other hazards. In a small one, each change counts for more."""
        spent = {name: (self._draws[name] + self._repeats[name] + 4) * each.size for name, each in takers.items()}
        return [each.count**0.5 / spent[name] for name, each in takers.items()]

    def _plans(self, count: int) -> list[_Plan]:
        rng, plans, claims = self._random, [], self._claims()
        promise = list(map(self._promise, self._names))
        aims: list[Branch | None] = [None, *claims]
        unaimed = (_UNAIMED if self._is_early else _LATE_UNAIMED) * sum(claims.values())
        for aim in rng.choices(aims, [unaimed or 1, *claims.values()], k=count):
            sketch, given = rng.choices(self._names, promise)[0], {}
            if aim is not None:
                takers = self._candidates(aim)
                (sketch,) = rng.choices(list(takers), self._fitness(takers))
                if rng.random() >= _AFRESH:
                    given = takers[sketch].varied(rng, aim.rewrites or rng.random() < 0.3)
            plans.append(_Plan(sketch, aim, rng.getrandbits(32), given))
        return plans

    def _try(self, plans: list[_Plan], enough: int) -> list[_Tried]:
        tried, known, is_early = [], set(self._takers), self._is_early
        for plan in plans:
            function, picks = draw_sketch(plan.sketch, self._strategy, plan.seed, plan.given)
            if function is None or hash(text := str(function.module)) in self._seen:
                tried.append(_Tried(plan, {}, set(), ""))
                continue
            if is_early and (exotic := _EXOTIC.search(text)) and exotic[0] not in self._strategy.favoured:
                continue
            self._seen.add(hash(text))
            branches = self._student.run(function, text)
            taken = set(filter(self._is_own, branches or ()))
            is_hit = plan.aim in taken if plan.aim and plan.aim.rewrites else any(each.rewrites for each in taken)
            is_case = branches is None or is_hit or not taken <= known
            known |= taken
            tried.append(_Tried(plan, picks, taken, text * is_case))
            if (enough := enough - is_case) <= 0:
                break
        return tried

    def _note(self, tried: _Tried) -> None:
        sketch = tried.plan.sketch
        if not tried.picks:
            self._repeats[sketch] += _COST_OF_A_REPEAT
            return
        self._draws[sketch] += 1
        self._seen.add(hash(tried.case))
        self._paths[sketch].add(hash(frozenset(tried.taken)))
        for branch in sorted(tried.taken):
            takers = self._takers.setdefault(branch, {})
            (takers.get(sketch) or takers.setdefault(sketch, _Takers())).add(tried.picks)
