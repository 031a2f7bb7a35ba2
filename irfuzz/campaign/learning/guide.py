"""Choosing the next cases for a Python pass from what the earlier ones made it do.

A *feature* is a branch of the pass, two branches in a row, or a trait of an instruction that it rewrote. The smallest
function with each feature is kept, and small ones with rare features are mutated most: a bug is an edit or two
from a rewrite that is right. No choice depends on the clock, so in one process a seed gives the same cases again.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from irfuzz import ir
from irfuzz.campaign.learning.traits import operation_of, traits_of
from irfuzz.campaign.learning.wishes import Wishes
from irfuzz.check.outcome import Outcome, Status, Trail
from irfuzz.generate import Strategy, generate, mutate
from irfuzz.generate.mutation.mutants import Lead

_FIRST_GENERATED = 150
_GENERATED_SHARE = 0.25
_LARGEST_DONOR = 90
_FIXED_COST = 4
_MUTATION_BYTES = 2048
_MOST_MOVED = 4  # more than this came along with their block
_SPLICE_DONORS = 8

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
    function: ir.Function
    hot: list[int]
    cost: float
    source: _Source


@dataclass(slots=True)
class _Features:
    """`met` counts the cases that had a feature, and the mutants made for it."""

    share: float
    met: Counter[object] = field(default_factory=Counter)
    donors: dict[object, _Donor] = field(default_factory=dict)


class Guide:
    """With `examples`, those are mutated where other cases would be generated."""

    def __init__(self, strategy: Strategy, wishes: Wishes, examples: Sequence[ir.Function], seed: int) -> None:
        self._random, self._examples = random.Random(seed), examples
        parts = [(replace(part, x86=strategy.x86), share) for part, share in strategy.blend] or [(strategy, 1.0)]
        self._sources = [_Source(replace(part, favoured=wishes.words), share) for part, share in parts]
        self._sources += [_Source(wishes.granted(part), share) for part, share in parts if not part.blend]
        self._branches, self._turns, self._traits = _Features(0.35), _Features(0.2), _Features(0.45)
        self._pending: dict[str, tuple[_Source, bool]] = {}
        self._cases = 0

    def draw(self, names: Iterable[str]) -> dict[str, Maker]:
        """How to make each of the next cases."""
        self._pending = {}
        rng, sources, weights = self._random, self._sources, [source.weight for source in self._sources]
        makers: dict[str, Maker] = {}
        names = list(names)
        donors = self._choose_donors(len(names)) if self._cases >= _FIRST_GENERATED else []
        for position, name in enumerate(names):
            (source,) = rng.choices(sources, weights)
            is_new = not donors or rng.random() < _GENERATED_SHARE
            if is_new:
                data = rng.randbytes(source.strategy.bytes_needed)
                make = partial(mutate, data, self._examples) if self._examples else partial(generate, data)
                makers[name] = partial(make, source.strategy)
            else:
                donor = donors[position]
                source = donor.source if rng.random() < 0.7 else source
                functions = [each.function for each in (donor, *donors[:_SPLICE_DONORS])]
                data = rng.randbytes(_MUTATION_BYTES)
                makers[name] = partial(mutate, data, functions, source.strategy, lead=Lead(0, donor.hot))
            self._pending[name] = source, is_new
        return makers

    def _choose_donors(self, count: int) -> list[_Donor]:
        kinds = [kind for kind in (self._branches, self._turns, self._traits) if kind.donors]
        if not kinds:
            return []
        drawn = self._random.choices(range(len(kinds)), [kind.share for kind in kinds], k=count)
        chosen = []
        for index, times in Counter(drawn).items():
            kind = kinds[index]
            features = list(kind.donors)
            weights = [kind.met[each] ** -0.5 / (_FIXED_COST + kind.donors[each].cost) ** 2 for each in features]
            for feature in self._random.choices(features, weights, k=times):
                kind.met[feature] += 1
                chosen.append(kind.donors[feature])
        self._random.shuffle(chosen)
        return chosen

    def learn(self, cases: Iterable[tuple[ir.Function, Outcome]]) -> int:
        """Returns how many features are new."""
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
        found: list[tuple[_Features, Iterable[object]]] = [
            (self._branches, [(branch, fired) for _, branch in turns]),
            (self._turns, turns),
            (self._traits, [(operation_of(inst), trait) for inst in rewritten for trait in traits_of(inst)]),
        ]
        size = sum(each.instruction_count for each in ir.reachable_symbols([function]) if isinstance(each, ir.Function))
        is_hidden = bool(rewritten) and all(inst.is_trivially_dead for inst in rewritten)
        promises = sum(len(arg.attributes) for arg in function.args) + sum(len(inst.metadata) for inst in instructions)
        cost = size + promises / 2 + 6 * is_hidden + 6 * (outcome.status is Status.PARTIAL) + 12 * (not fired)
        donor, news = None, 0
        for kind, features in found:
            for feature in dict.fromkeys(features):
                news += feature not in kind.met
                kind.met[feature] += 1
                kept = kind.donors.get(feature)
                if size <= _LARGEST_DONOR and (kept is None or cost < kept.cost):
                    donor = donor or _Donor(ir.extract(function), _hot(instructions, rewritten, trail), cost, source)
                    kind.donors[feature] = donor
        source.worth += is_new * (fired + bool(news) / 2)
        return news


def _hot(instructions: list[ir.Instruction], rewritten: list[ir.Instruction], trail: Trail) -> list[int]:
    """What the pass rewrote, what that was made from, and what took its place."""
    near = {*rewritten, *(operand for inst in rewritten for operand in inst.operands)}
    return [index for index, inst in enumerate(instructions) if inst in near or index in trail.edited]
