"""Finding the sketches that a pass was written for, and trying their choices.

Each branch of the pass has a claim on the draws, the larger the less it has been taken. A draw for a branch repeats
most choices of an earlier one that took it. So the choices that the rewrite needs stay, while each hazard gets a turn.
"""

from __future__ import annotations

import math
import random
import re
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from irfuzz.campaign.learning.study import Student
from irfuzz.campaign.learning.traits import Branch
from irfuzz.generate import Strategy
from irfuzz.generate.sketches.drawing import draw_sketch, sketch_names
from irfuzz.generate.sketches.notation import Picks

_FIRST_DRAWS = 2  # of each sketch
_RUNS_FOR_A_CASE = 2.5
_UNAIMED, _AFRESH = 0.35, 0.2
_FORGOTTEN = (0, 0.05, 0.15, 0.3)  # the share of an earlier draw's choices that are made anew
_CLAIM_OF_A_MISS = 0.5
_FEW_TIMES = 12
_RECENT = 4
# Few passes allow for these, and one that also gets plain code wrong should hear of that first.
_EXOTIC = re.compile("nobuiltin|externally_initialized|addrspacecast|ptrtoaddr|null_pointer_is_valid")
_DRAWS_BEFORE_EXOTIC = 1200


class _Plan(NamedTuple):
    sketch: str
    aim: Branch | None
    seed: int
    given: dict[str, int]


class _Tried(NamedTuple):
    plan: _Plan
    picks: Picks
    taken: set[Branch]
    case: str  # "" if it is not worth a check


@dataclass(slots=True)
class _Takers:
    """The draws of one sketch that took one branch."""

    plainest: Picks
    recent: deque[Picks] = field(default_factory=partial(deque, maxlen=_RECENT))
    met: Counter[tuple[str, int]] = field(default_factory=Counter)
    count: int = 0


def _rare_picks(picks: Picks) -> int:
    return sum(pick.is_rare for pick in picks.values())


class Sketcher:
    def __init__(self, strategy: Strategy, student: Student, is_own: Callable[[Branch], bool], seed: int) -> None:
        self._strategy, self._student, self._is_own = strategy, student, is_own
        self._random, self._names = random.Random(seed), sketch_names()
        self._takers: dict[Branch, dict[str, _Takers]] = {}
        self._draws: Counter[str] = Counter()
        self._seen: set[int] = set()

    def propose(self, count: int) -> list[str]:
        """Up to that many cases. The pass alone sees each draw first, and most that it leaves alone are dropped."""
        is_first = not self._draws
        plans = self._first_plans() if is_first else self._plans(int(_RUNS_FOR_A_CASE * count))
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
        return [each.case for each in cases[:count]]

    def _first_plans(self) -> list[_Plan]:
        return [_Plan(name, None, self._random.getrandbits(32), {}) for name in self._names * _FIRST_DRAWS]

    def _claims(self) -> dict[Branch, float]:
        """Branches that have always been taken together share one claim."""
        companies: dict[object, list[Branch]] = {}
        for branch, takers in self._takers.items():
            if branch.rewrites or Branch(branch.number, True) not in self._takers:
                counts = tuple((name, each.count) for name, each in takers.items())
                companies.setdefault((branch.rewrites, counts), []).append(branch)
        claims = {}
        for company in companies.values():
            times = sum(each.count for each in self._takers[company[0]].values())
            claim = (1 if company[0].rewrites else _CLAIM_OF_A_MISS) * len(company) ** 0.3 / (times + _FEW_TIMES)
            claims |= dict.fromkeys(company, claim / len(company))
        return claims

    def _plans(self, count: int) -> list[_Plan]:
        rng, plans, claims = self._random, [], self._claims()
        aims: list[Branch | None] = [None, *claims]
        for aim in rng.choices(aims, [_UNAIMED * sum(claims.values()) or 1, *claims.values()], k=count):
            sketch, given = min(rng.choices(self._names, k=2), key=self._draws.__getitem__), {}
            if aim is not None:
                takers = self._takers[aim]
                (sketch,) = rng.choices(list(takers), [t.count / (self._draws[n] + 2) for n, t in takers.items()])
                if rng.random() >= _AFRESH:
                    given = self._varied(takers[sketch])
            plans.append(_Plan(sketch, aim, rng.getrandbits(32), given))
        return plans

    def _varied(self, takers: _Takers) -> dict[str, int]:
        """The choices of an earlier draw, but for a few. Options that the branch has not met go first."""
        rng = self._random
        picks, share = rng.choice([takers.plainest] * 2 + [*takers.recent]), rng.choice(_FORGOTTEN)
        given = {key: pick.option for key, pick in picks.items() if rng.random() >= share}
        others = [(key, option) for key, pick in picks.items() for option in range(len(pick.breadths)) if option != pick.option]
        weights = [picks[key].weight(option) / (1 + takers.met[key, option]) for key, option in others]
        for key, option in rng.choices(others, weights, k=rng.choice((1, 2, 2, 3))):
            given[key] = option
            takers.met[key, option] += 1
        return given

    def _try(self, plans: list[_Plan], enough: int) -> list[_Tried]:
        tried, known, is_early = [], set(self._takers), self._draws.total() < _DRAWS_BEFORE_EXOTIC
        for plan in plans:
            function, picks = draw_sketch(plan.sketch, self._strategy, plan.seed, plan.given)
            if function is None or hash(text := str(function.module)) in self._seen:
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
        sketch, rare = tried.plan.sketch, _rare_picks(tried.picks)
        self._draws[sketch] += 1
        self._seen.add(hash(tried.case))
        for branch in sorted(tried.taken):
            takers = self._takers.setdefault(branch, {}).setdefault(sketch, _Takers(tried.picks))
            takers.count += 1
            takers.recent.append(tried.picks)
            if not rare or (takers.count < 32 and rare < _rare_picks(takers.plainest)):
                takers.plainest = tried.picks
