"""Choosing the next cases for a Python pass from what the earlier ones made it do.

A *feature* is a branch of the pass that led to a rewrite or did not, two branches in a row, or a trait of what it
rewrote. The smallest function with each feature is kept as a *donor*, studied, and mutated: a bug is an edit or
two from a rewrite that is right. A forgotten check has no branch, and may show only where several things meet. So a
mutant that the pass still rewrites by its donor's rule is that donor's *heir*, and is mutated in turn: what a correct
pass would refuse is dropped on the way, and all that this one puts up with piles up.
No choice depends on the clock, so in one process a seed gives the same cases again.
"""

from __future__ import annotations

import random
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from irfuzz import ir
from irfuzz.campaign.coverage import coverage_of
from irfuzz.campaign.learning.sketching import Sketcher
from irfuzz.campaign.learning.study import Lesson, Student
from irfuzz.campaign.learning.traits import Branch, branches_of, family_of, operation_of, shapes_of, traits_of
from irfuzz.campaign.learning.wishes import wishes_of
from irfuzz.check.outcome import Outcome, Status, Trail
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.user_code import TextPass
from irfuzz.generate import Strategy, generate, mutate
from irfuzz.generate.expressions.near_copies import is_elementwise
from irfuzz.generate.mutation.mutants import Lead, rename

_FIRST_GENERATED = 80
_GENERATED_SHARE, _LATE_GENERATED_SHARE = 0.08, 0.4
_SKETCHED_SHARE, _PROPOSED_SHARE = 0.45, 0.75  # the second is of what is left
_LATE = 10_000  # cases, by which the donors' near neighbours have been tried
_LARGEST_DONOR = 90
_SLOW, _STEPS_FOR_AN_INSTRUCTION = 700, 80  # instructions run, and what they add to a donor's cost
_ALL_HOT = 9  # instructions
_FIXED_COST, _SMALL = 8, 5  # up to that size a donor has more to edit, and is no slower
_EMPTY_CALLEE = 5  # as instructions: one that does something makes a better donor
_MUTATION_BYTES = 2048
_MOST_MOVED = 4  # more than this came along with their block
_SPLICE_DONORS = 8
_HEIRS_KEPT, _HEIR_SHARE, _MOST_GROWTH = 4, 0.6, 10
_STUDY_RUNS, _MOST_STUDY_RUNS = 9, 600  # of the pass alone: for each case of a batch, and in all
_CASES_FOR_A_REVISION, _REVISABLE, _LARGEST_REVISED = 120, 8, 36
_SCOUTED = 48
_LONGEST_REST = 8  # batches without scouting
_MOST_SEEN = 500_000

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
    """Its `rule` is the rarest branch that led to a rewrite."""

    function: ir.Function
    hot: list[int]
    cost: float
    source: _Source
    rule: Branch | None
    uses: int = 0
    heirs: deque[_Donor] = field(default_factory=partial(deque, maxlen=_HEIRS_KEPT))

    @property
    def weight(self) -> float:
        return 1 / (_FIXED_COST + max(self.cost - _SMALL, 0)) ** 2 / (16 + self.uses)


@dataclass(slots=True)
class _Features:
    """Those of one kind, whose donors get a `share` of the mutants."""

    share: float
    met: set[object] = field(default_factory=set)
    donors: dict[object, _Donor] = field(default_factory=dict)


class Guide:
    """With `examples`, those are mutated where other cases would be generated."""

    def __init__(self, strategy: Strategy, subject: Subject, examples: Sequence[ir.Function], seed: int) -> None:
        self._random, self._examples = random.Random(seed), examples
        wishes, self._student = wishes_of(subject.python_function), Student(subject, seed)
        parts = [(replace(part, x86=strategy.x86), share) for part, share in strategy.blend] or [(strategy, 1.0)]
        self._sources = [_Source(replace(part, favoured=wishes.words), share) for part, share in parts]
        self._sources += [_Source(wishes.granted(part), share) for part, share in parts if not part.blend]
        most = max(len(each.strategy.statements) for each in self._sources)
        self._richest = [each for each in self._sources if len(each.strategy.statements) == most]
        tracer = coverage_of(subject.python_function).tracer
        self._edits_ir = not isinstance(getattr(subject, "transform", None), TextPass)  # else a study sees no rewrite
        self._own_numbers, self._forks = tracer.numbers, tracer.forks
        self._rules, self._queries, self._misses = _Features(0.6), _Features(0.06), _Features(0.02)
        self._turns, self._traits, self._shapes = _Features(0.05), _Features(0.22), _Features(0.05)
        self._taken: Counter[Branch] = Counter()
        self._rest = self._rested = 0
        self._seen: set[int] = set()  # hashes of mutants
        self._unstudied: dict[object, Branch] = {}  # for each feature, the branch that its donor must keep
        self._proposed: deque[tuple[str, _Source]] = deque()
        self._pending: dict[str, tuple[_Source, bool, _Donor | None]] = {}
        self._cases = self._next_revision = 0
        is_general = bool(strategy.blend) and strategy.release == ir.LATEST_RELEASE and not examples
        self._sketcher = Sketcher(self._richest[0].strategy, self._student, self._is_own, seed) if is_general else None
        self._pending_sketches: dict[str, str] = {}
        self._sketched: deque[str] = deque()

    def draw(self, names: Iterable[str]) -> dict[str, Maker]:
        """How to make each of the next cases."""
        self._pending, self._pending_sketches = {}, {}
        rng, sources, weights = self._random, self._sources, [source.weight for source in self._sources]
        makers: dict[str, Maker] = {}
        names = list(names)
        donors = self._choose_donors(len(names)) if self._cases >= _FIRST_GENERATED else []
        if donors and len(self._proposed) < len(names) // 2:
            self._study(min(_STUDY_RUNS * len(names), _MOST_STUDY_RUNS))
            self._scout(donors[:_SCOUTED])
        if donors and not self._proposed and self._cases >= self._next_revision:
            self._revise(donors)
        from_sketches = int(_SKETCHED_SHARE * len(names)) if donors else 0
        if self._sketcher and len(self._sketched) < from_sketches:
            self._sketched += self._sketcher.propose(from_sketches)
        for position, name in enumerate(names):
            (source,) = rng.choices(sources, weights)
            is_new = not donors or rng.random() < (_GENERATED_SHARE if self._cases < _LATE else _LATE_GENERATED_SHARE)
            donor = None
            if self._sketched and position < from_sketches:
                self._pending_sketches[name] = text = self._sketched.popleft()
                makers[name], source, is_new = partial(_parsed, text), self._richest[0], False
            elif is_new:
                makers[name] = self._new(source)
            elif self._proposed and rng.random() < _PROPOSED_SHARE:
                text, source = self._proposed.popleft()
                makers[name] = partial(_parsed, text)
            else:
                donor = donors[position]
                source = rng.choice((source, donor.source, rng.choice(self._richest)))
                parent = rng.choice(donor.heirs) if donor.heirs and rng.random() < _HEIR_SHARE else donor
                makers[name] = partial(self._unseen, [self._mutant(parent, donors, source) for _ in range(2)])
                donor.uses += 1
            self._pending[name] = source, is_new, donor
        return makers

    def _choose_donors(self, count: int) -> list[_Donor]:
        pools = [(list(dict.fromkeys(kind.donors.values())), kind.share) for kind in self._kinds if kind.donors]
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
        return self._rules, self._queries, self._misses, self._turns, self._traits, self._shapes

    def _is_own(self, branch: Branch) -> bool:
        return branch.number & ~1 in self._own_numbers

    def _kind_of(self, branch: Branch) -> _Features:
        if not branch.rewrites:
            return self._misses
        return self._rules if self._is_own(branch) else self._queries

    def _study(self, runs: int) -> None:
        """Rules first, and the rarest branches: the others mostly come along."""
        waiting = [
            (feature, branch, self._kind_of(branch).donors[feature])
            for feature, branch in self._unstudied.items()
            if branch.rewrites or Branch(branch.number, True) not in self._taken
        ]
        waiting.sort(key=lambda each: (not each[1].rewrites, not self._is_one_way(each[1]), self._taken[each[1]]))
        lessons = [Lesson(donor.function, donor.source.strategy, branch) for _, branch, donor in waiting]
        if lessons and self._edits_ir:
            pages = self._student.study(lessons, set(self._taken), runs)
            for (feature, _, donor), cases in zip(waiting, pages, strict=False):
                del self._unstudied[feature]
                self._proposed += [(text, donor.source) for text in cases]

    def _revise(self, donors: list[_Donor]) -> None:
        """Go through the variants of a donor or heir that has no branch of its own, and so was never studied."""
        rng, self._next_revision = self._random, self._cases + _CASES_FOR_A_REVISION
        chosen = [(rng.choice((donor, *donor.heirs)), donor.rule) for donor in donors[:_REVISABLE]]
        small = [(each, rule) for each, rule in chosen if rule and each.cost <= _LARGEST_REVISED and self._edits_ir]
        lessons = [Lesson(each.function, each.source.strategy, rule) for each, rule in small]
        for (donor, _), cases in zip(small, self._student.revise(lessons, set(self._taken)), strict=False):
            self._proposed += [(text, donor.source) for text in cases]

    def _scout(self, donors: list[_Donor]) -> None:
        """Look for new branches with the pass alone: in new functions, and near those that it all but rewrote."""
        self._rested += 1
        if self._rested <= self._rest:
            return
        rng, misses = self._random, self._misses.donors
        near = [
            donor
            for branch, donor in (misses | self._rules.donors).items()
            if isinstance(branch, Branch) and self._is_frontier(branch)
        ]
        sources = rng.choices(self._sources, [source.weight for source in self._sources], k=len(donors))
        makers = []
        for position, source in enumerate(sources):
            donor = rng.choice(near if near and position % 3 == 1 else donors)
            makers.append(
                partial(self._mutant(donor, donors, source) if position % 3 else self._new(source), "f", None)
            )
        found = zip(sources, self._student.scout(makers, set(self._taken)), strict=False)
        news = [(text, source) for source, texts in found for text in texts]
        self._proposed += news
        self._rested, self._rest = 0, 0 if news else min(2 * self._rest + 1, _LONGEST_REST)

    def _is_frontier(self, branch: Branch) -> bool:
        return self._is_own(branch) and (self._is_one_way(branch) or Branch(branch.number, True) not in self._taken)

    def _is_one_way(self, branch: Branch) -> bool:
        other_ways = (Branch(branch.number ^ 1, rewrites) for rewrites in (False, True))
        return branch.number & ~1 in self._forks and not any(each in self._taken for each in other_ways)

    def _new(self, source: _Source) -> Maker:
        data = self._random.randbytes(source.strategy.bytes_needed)
        make = partial(mutate, data, self._examples) if self._examples else partial(generate, data)
        return partial(make, source.strategy)

    def _mutant(self, donor: _Donor, others: list[_Donor], source: _Source) -> Maker:
        functions = [each.function for each in (donor, *self._random.choices(others, k=_SPLICE_DONORS))]
        data = self._random.randbytes(_MUTATION_BYTES)
        return partial(mutate, data, functions, source.strategy, lead=Lead(0, donor.hot))

    def _unseen(self, makers: list[Maker], name: str, _: ir.Module | None) -> ir.Function:
        """The first mutant that has not run before, or else the last."""
        for make in makers:
            function = make("f", None)
            if (key := hash(str(function.module))) not in self._seen:
                break
        self._seen.add(key)
        rename(function, name)
        return function

    def learn(self, cases: Iterable[tuple[ir.Function, Outcome]]) -> int:
        """Returns how many features are new."""
        if len(self._seen) > _MOST_SEEN:
            self._seen.clear()
        return sum(self._learn(function, outcome, outcome.trail) for function, outcome in cases if outcome.trail)

    def _learn(self, function: ir.Function, outcome: Outcome, trail: Trail) -> int:
        source, is_new, forebear = self._pending[function.name]
        self._cases += 1
        fired = outcome.status is not Status.UNCHANGED
        source.cases += is_new
        # Mutants of a failure would mostly repeat it, and those of a function that cannot be judged show nothing.
        is_barren = fired and not (outcome.status.found_no_difference and outcome.live)
        if self._sketcher and (is_barren or outcome.steps > _SLOW):
            self._sketcher.disown(self._pending_sketches.get(function.name, ""))
        if is_barren:
            return 0
        instructions = list(function.instructions())
        moved = trail.moved if len(trail.moved) <= _MOST_MOVED or not trail.erased else []
        rewritten = [instructions[index] for index in trail.erased + moved or trail.edited]
        branches = sorted(branches_of(trail, fired))
        self._taken.update(branches)
        leading = {branch.number for branch in branches if branch.rewrites}
        found: list[tuple[_Features, object]] = [(self._kind_of(branch), branch) for branch in branches]
        found += [(self._turns, turn) for turn in sorted(trail.turns) if leading.issuperset(turn)]
        for inst in rewritten:
            found += [(self._rules, family_of(inst))] * bool(inst.effects)
            found += [(self._traits, (family_of(inst), trait)) for trait in traits_of(inst)]
            found += [(self._shapes, (operation_of(inst), shape)) for shape in shapes_of(inst)]
        sizes = [each.instruction_count for each in ir.reachable_symbols([function]) if isinstance(each, ir.Function)]
        size = sum(_EMPTY_CALLEE if each == 1 else each for each in sizes)
        is_hidden = bool(rewritten) and all(inst.is_trivially_dead for inst in rewritten)
        cost = size + _clutter(function) + 6 * is_hidden + 4 * (outcome.status is Status.PARTIAL)
        cost += outcome.steps // _STEPS_FOR_AN_INSTRUCTION
        made: list[_Donor] = []

        def donor() -> _Donor:
            if not made:
                rules = (each for each in branches if each.rewrites and self._is_own(each))
                rule = min(rules, key=self._taken.__getitem__, default=None)
                made.append(_Donor(ir.extract(function), _hot(instructions, rewritten, trail), cost, source, rule))
            return made[0]

        news = 0
        for kind, feature in found:
            news += feature not in kind.met
            kind.met.add(feature)
            kept = kind.donors.get(feature)
            if size <= _LARGEST_DONOR and (kept is None or cost < kept.cost):
                kind.donors[feature] = donor()
                branch = feature if isinstance(feature, Branch) else donor().rule if kind is self._rules else None
                if branch and self._is_own(branch) and (kept is None or feature in self._unstudied):
                    self._unstudied[feature] = branch
        if forebear and fired and not is_hidden and cost <= forebear.cost + _MOST_GROWTH:
            forebear.heirs += [donor()] if forebear.rule is None or forebear.rule in branches else []
        source.worth += is_new * (fired + bool(news) / 2)
        return news


def _clutter(function: ir.Function) -> float:
    """What makes a donor slower to check or less general, in instructions."""
    instructions = list(function.instructions())
    promises = sum(len(arg.attributes) for arg in function.args) + len(function.return_attributes)
    promises += sum(len(inst.metadata) + len(inst.flags) for inst in instructions)
    results = sum(isinstance(inst, ir.InsertValue) for inst in instructions)
    operands = [each for inst in instructions if not inst.is_terminator for each in inst.operands]
    is_odd = any(each.type is not each.type.scalar or isinstance(each, ir.Undef | ir.Poison) for each in operands[:4])
    of_bools = sum(isinstance(inst, ir.BinaryOp) and inst.type is ir.I1 for inst in instructions)
    folds = sum(
        is_elementwise(inst) and all(isinstance(each, ir.Constant) for each in inst.operands) for inst in instructions
    )
    return promises / 4 - results + is_odd + of_bools / 2 + 2.5 * (folds + sum(map(_is_trivial, instructions)))


def _is_trivial(inst: ir.Instruction) -> bool:
    """Whether a constant decides it, so that nothing that the pass knows of the other operand matters."""
    if not isinstance(inst, ir.BinaryOp):
        return False
    neutral = -1 if inst.opcode in ("and", "or") else 1 if inst.opcode.endswith(("mul", "div", "rem")) else 0
    sides = inst.operands if ir.OPCODES[inst.opcode].commutative else inst.operands[1:]
    return any(isinstance(each, ir.ConstantInt) and each.signed in (0, neutral) for each in sides)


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
