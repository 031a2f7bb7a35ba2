"""Choosing the next cases for a Python pass from what the earlier ones made it do.

A *feature* is a branch of the pass, two branches in a row, or a trait of an instruction that it rewrote. The smallest
function with each feature is kept as a *donor*, studied, and mutated: a bug is an edit or two from a rewrite that is
right. A forgotten check has no branch, and may show only where several things meet; so functions in which the pass
met two hazards together for the first time are donors too, and of a few mutants the one with the rarest facts runs.
No choice depends on the clock, so in one process a seed gives the same cases again.
"""

from __future__ import annotations

import random
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import nlargest
from itertools import combinations
from math import sqrt

from irfuzz import ir
from irfuzz.campaign.learning.study import Lesson, Student
from irfuzz.campaign.learning.traits import Facts, facts_of, operation_of, traits_of
from irfuzz.campaign.learning.wishes import wishes_of
from irfuzz.check.outcome import Outcome, Status, Trail
from irfuzz.check.subject import Subject
from irfuzz.generate import Strategy, generate, mutate
from irfuzz.generate.mutation.mutants import Lead, rename
from irfuzz.ir.disposal import discard_modules_of

_FIRST_GENERATED = 80
_GENERATED_SHARE = 0.12
_LARGEST_DONOR, _LARGEST_CROWDED = 90, 26
_ALL_HOT = 9  # instructions
_FIXED_COST = 4
_MUTATION_BYTES = 2048
_MOST_MOVED = 4  # more than this came along with their block
_SPLICE_DONORS = 8
_CANDIDATES = 3
_CROWDED_KEPT, _CROWDED_SHARE = 150, 0.25
_MOST_COUNTED = 500_000

Maker = Callable[[str, ir.Module | None], ir.Function]


@dataclass(slots=True, eq=False)
class _Source:
    """One strategy, and what the functions generated from it have done so far."""

    strategy: Strategy
    share: float
    cases: int = 0
    worth: float = 0.0

    @property
    def weight(self) -> float:
        return float(self.share**0.25 * (0.01 + ((self.worth + 1) / (self.cases + 2)) ** 1.5))


@dataclass(slots=True, eq=False)
class _Donor:
    """`rule` names what the pass did to it."""

    function: ir.Function
    hot: list[int]
    cost: float
    source: _Source
    rule: frozenset[str] | None
    facts: Facts
    uses: int = 0

    @property
    def weight(self) -> float:
        return (0.1 if self.rule is None else 1) / (_FIXED_COST + self.cost) ** 2 / sqrt(8 + self.uses)


@dataclass(slots=True)
class _Features:
    """`met` counts the cases that had a feature."""

    share: float
    met: Counter[object] = field(default_factory=Counter)
    donors: dict[object, _Donor] = field(default_factory=dict)


class Guide:
    """With `examples`, those are mutated where other cases would be generated."""

    def __init__(self, strategy: Strategy, subject: Subject, examples: Sequence[ir.Function], seed: int) -> None:
        self._random, self._examples = random.Random(seed), examples
        wishes, self._student = wishes_of(subject.python_function), Student(subject, seed)
        parts = [(replace(part, x86=strategy.x86), share) for part, share in strategy.blend] or [(strategy, 1.0)]
        self._sources = [_Source(replace(part, favoured=wishes.words), share) for part, share in parts]
        self._sources += [_Source(wishes.granted(part), share) for part, share in parts if not part.blend]
        self._branches, self._turns, self._traits = _Features(0.45), _Features(0.1), _Features(0.2)
        self._crowded: deque[_Donor] = deque(maxlen=_CROWDED_KEPT)
        self._pairs: set[int] = set()
        self._tried: Counter[object] = Counter()
        self._unstudied: dict[tuple[int, bool], None] = {}
        self._proposed: deque[tuple[str, _Source]] = deque()
        self._pending: dict[str, tuple[_Source, bool]] = {}
        self._cases = 0

    def draw(self, names: Iterable[str]) -> dict[str, Maker]:
        """How to make each of the next cases."""
        self._pending = {}
        rng, sources, weights = self._random, self._sources, [source.weight for source in self._sources]
        makers: dict[str, Maker] = {}
        names = list(names)
        donors = self._choose_donors(len(names)) if self._cases >= _FIRST_GENERATED else []
        if donors and len(self._proposed) < len(names) // 2:
            self._study()
        for position, name in enumerate(names):
            (source,) = rng.choices(sources, weights)
            is_new = not donors or rng.random() < _GENERATED_SHARE
            if is_new:
                data = rng.randbytes(source.strategy.bytes_needed)
                make = partial(mutate, data, self._examples) if self._examples else partial(generate, data)
                makers[name] = partial(make, source.strategy)
            elif self._proposed:
                text, source = self._proposed.popleft()
                makers[name] = partial(_parsed, text)
            else:
                donor = donors[position]
                source = donor.source if rng.random() < 0.5 else source
                others = [each.function for each in rng.sample(donors, min(len(donors), _SPLICE_DONORS))]
                makers[name] = partial(self._mutant, donor, others, source.strategy, rng.getrandbits(64))
            self._pending[name] = source, is_new
        return makers

    def _choose_donors(self, count: int) -> list[_Donor]:
        pools = [(list(dict.fromkeys(kind.donors.values())), kind.share) for kind in self._kinds]
        pools = [pool for pool in (*pools, (list(self._crowded), _CROWDED_SHARE)) if pool[0]]
        if not pools:
            return []
        chosen = []
        for index, times in Counter(
            self._random.choices(range(len(pools)), [pool[1] for pool in pools], k=count)
        ).items():
            chosen += self._random.choices(pools[index][0], [donor.weight for donor in pools[index][0]], k=times)
        self._random.shuffle(chosen)
        return chosen

    @property
    def _kinds(self) -> tuple[_Features, ...]:
        return self._branches, self._turns, self._traits

    def _study(self) -> None:
        """The rarest branches first: the others mostly come along."""
        branches = self._branches
        waiting = [each for each in self._unstudied if each[1] or (each[0], True) not in branches.donors]
        waiting.sort(key=lambda feature: branches.met[feature])
        donors = [branches.donors[feature] for feature in waiting]
        lessons = [Lesson(d.function, d.source.strategy, *feature) for d, feature in zip(donors, waiting, strict=True)]
        if lessons:
            known = {each for each in branches.met if isinstance(each, tuple)}
            for feature, donor, cases in zip(waiting, donors, self._student.study(lessons, known), strict=False):
                del self._unstudied[feature]
                self._proposed += [(text, donor.source) for text in cases]

    def _mutant(
        self, donor: _Donor, others: list[ir.Function], strategy: Strategy, seed: int, name: str, _: ir.Module | None
    ) -> ir.Function:
        """Of a few, the one with the facts that were tried least with this rule, for its size."""
        rng, functions, tried = random.Random(seed), [donor.function, *others], self._tried
        candidates = []
        for _attempt in range(_CANDIDATES):
            function = mutate(rng.randbytes(_MUTATION_BYTES), functions, strategy, name, lead=Lead(0, donor.hot))
            facts = facts_of(function)
            gained = [(donor.rule, fact) for fact in (facts.plain - donor.facts.plain)]
            hazards = [(donor.rule, fact) for fact in (facts.hazards - donor.facts.hazards)]
            rarities = [1 / (1 + tried[each]) for each in gained] + [2 / (1 + tried[each]) for each in hazards]
            worth = (0.3 + sum(nlargest(2, rarities))) / (_FIXED_COST + function.instruction_count)
            candidates.append((worth * rng.uniform(0.3, 1), function, gained + hazards))
            if not gained and not hazards and rng.random() < 0.5 and str(function) != str(donor.function):
                candidates[-1] = (1e9, function, [])  # facts do not tell all, such as which number a constant is
                break
        candidates.sort(key=lambda candidate: -candidate[0])
        discard_modules_of(candidate[1] for candidate in candidates[1:])
        donor.uses += 1
        tried.update(candidates[0][2])
        return candidates[0][1]

    def learn(self, cases: Iterable[tuple[ir.Function, Outcome]]) -> int:
        """Returns how many features are new."""
        if len(self._tried) + len(self._pairs) > _MOST_COUNTED:
            self._tried, self._pairs = Counter(), set()
        return sum(self._learn(function, outcome, outcome.trail) for function, outcome in cases if outcome.trail)

    def _learn(self, function: ir.Function, outcome: Outcome, trail: Trail) -> int:
        source, is_new = self._pending[function.name]
        self._cases += 1
        fired = outcome.status is not Status.UNCHANGED
        source.cases += is_new
        # Mutants of a failure would mostly repeat it, and those of a function that cannot be judged show nothing.
        if fired and not (outcome.status.found_no_difference and outcome.live):
            return 0
        instructions = list(function.instructions())
        moved = trail.moved if len(trail.moved) <= _MOST_MOVED or not trail.erased else []
        rewritten = [instructions[index] for index in trail.erased + moved or trail.edited]
        turns = sorted(trail.turns)
        found: list[Iterable[object]] = [
            [(branch, fired) for _, branch in turns],
            turns,
            [(operation_of(inst), trait) for inst in rewritten for trait in traits_of(inst)],
        ]
        size = sum(each.instruction_count for each in ir.reachable_symbols([function]) if isinstance(each, ir.Function))
        is_hidden = bool(rewritten) and all(inst.is_trivially_dead for inst in rewritten)
        promises = sum(len(arg.attributes) for arg in function.args) + sum(len(inst.metadata) for inst in instructions)
        cost = size + promises / 2 + 6 * is_hidden + 4 * (outcome.status is Status.PARTIAL)
        cost -= sum(isinstance(inst, ir.InsertValue) for inst in instructions) * 0.8  # they only show results
        facts = facts_of(function) if size <= _LARGEST_DONOR else Facts(set(), set())
        rule = frozenset(map(operation_of, rewritten[:3])) if fired else None
        made: list[_Donor] = []

        def donor() -> _Donor:
            if not made:
                made.append(
                    _Donor(ir.extract(function), _hot(instructions, rewritten, trail), cost, source, rule, facts)
                )
            return made[0]

        news = 0
        for kind, features in zip(self._kinds, found, strict=True):
            for feature in dict.fromkeys(features):
                news += feature not in kind.met
                kind.met[feature] += 1
                kept = kind.donors.get(feature)
                if size <= _LARGEST_DONOR and (kept is None or (rule is None, cost) < (kept.rule is None, kept.cost)):
                    kind.donors[feature] = donor()
                    if kept is None and kind is self._branches and isinstance(feature, tuple):
                        self._unstudied[feature] = None
        if fired and size <= _LARGEST_CROWDED and not is_hidden:
            pairs = {hash(first) ^ hash(second) for first, second in combinations(facts.hazards, 2)}
            if not pairs <= self._pairs:
                self._pairs |= pairs
                self._crowded.append(donor())
        source.worth += is_new * (fired + bool(news) / 2)
        return news


def _parsed(text: str, name: str, _: ir.Module | None) -> ir.Function:
    function = ir.parse(text).function("f")
    rename(function, name)
    return function


def _hot(instructions: list[ir.Instruction], rewritten: list[ir.Instruction], trail: Trail) -> list[int]:
    """What the pass rewrote, what that was made from, and what took its place; and all of a small function."""
    near = {*rewritten, *(operand for inst in rewritten for operand in inst.operands)}
    if len(instructions) <= _ALL_HOT:
        near.update(inst for inst in instructions if not isinstance(inst, ir.Return | ir.InsertValue))
    near.update(inst for inst in instructions if inst.effects and len(instructions) <= 2 * _ALL_HOT)
    return [index for index, inst in enumerate(instructions) if inst in near or index in trail.edited]
