"""Choosing the next inputs: mutants of those that came nearest to code that has not run on a judged one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import chain, islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.evidence import Account, Edge
from irfuzz.check.refinement.search.building import Builder, Drafts, cost, joined, trim
from irfuzz.check.refinement.search.knobs import Knob
from irfuzz.check.refinement.search.slices import Slices, demands, toward_changes
from irfuzz.check.refinement.search.trail import Compared, Goal, Trail
from irfuzz.check.refinement.trial import Trial
from irfuzz.interpret import Ending, Inputs, Run, TooLarge, Unsupported
from irfuzz.interpret.calls.library import FAILURE_MASK, FAILURE_SHIFT, Heap
from irfuzz.interpret.inputs.replies import TAME
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import U64, WORD, Array, some

if TYPE_CHECKING:
    from irfuzz.check.refinement.search.paths import Paths

_WORK = 200_000  # instructions, on both sides
_FRUITLESS_WORK = 40_000  # since new code last ran on a judged input, if there is no small change to aim at
_ROUNDS, _IDLE_ROUNDS = 60, 6
_LEAST_FUEL, _MOST_FUEL = 500, 12_000
_LANES, _LANES_WITHOUT_MEMORY = 256, 2048
_MUTANTS_PER_LEAD, _MOST_MUTANTS_PER_LEAD = 16, 128
_TRIES = 96  # mutants of a lead, unless one comes nearer; a lead to changed code gets several times as many
_KNOBS = 16
_FEW_BLOCKS = 6


class _Pull(NamedTuple):
    """Knobs that bear on something; if on a comparison, with the difference and the differing bits of its operands."""

    knobs: list[Knob]
    step: int | None = None
    flips: int = 0


@dataclass(slots=True)
class _Lead:
    """A draft of one lane, which is of use for as long as `is_open`. With no pulls, it only gets other seeds."""

    distance: tuple[int, ...]
    draft: Inputs
    pulls: list[_Pull]
    is_open: Callable[[], bool]
    weight: int
    mends: bool = False
    tries: int = 0
    exact: list[tuple[Knob, int]] = field(default_factory=list)


@dataclass
class _Side:
    """One run of a round. `draft` gives a lane alone."""

    run: Run
    trail: Trail
    judged: Array
    draft: Callable[[int], Inputs]

    @cached_property
    def is_wild(self) -> Array:
        """Outside functions scribble on memory there, which makes for a poor start."""
        return self.run.machine.inputs.seeds & TAME == 0


class Steering:
    """A lead is one of five things.

    The lane nearest to the other outcome of a comparison: by the difference, and by how many low bits agree, since
    in a chain of add, xor and mul a low bit never depends on a higher one. The lane at a branch that fails the fewest
    of the conditions for an edge, and the same with the values that the solver proposes. A lane that took a new
    edge and then came to grief, to be mended. And the first judged lane in new code, to be varied.
    """

    def __init__(self, source: ir.Function, target: ir.Function, sample: Inputs, account: Account) -> None:
        self.source, self.target, self.account = source, target, account
        self._builder, self._slices = Builder((source, target), sample), Slices((source, target))
        self._changed, self._leading = toward_changes(source, target)
        self._outcomes: dict[Goal, set[bool]] = defaultdict(set)
        self._taken: set[Edge] = set()
        self._sample = sample
        self._waits: Counter[Edge] = Counter()
        self._asked: set[Edge] = set()
        self._varied: set[Edge] = set()
        self._leads: dict[object, _Lead] = {}
        self._random = Random(0)
        self._allocates = False
        self._is_small = not sample.objects and not sample.survey.promises
        self._lanes = _LANES_WITHOUT_MEMORY if self._is_small else _LANES

    def trials(self) -> Iterator[Trial]:
        """Each must be in the account before the next is asked for."""
        try:
            yield from self._rounds()
        finally:
            self._leads.clear()  # they refer to the search, so their memory would wait for the collector

    def _rounds(self) -> Iterator[Trial]:
        idle, is_small, last_gain = 0, self._is_small, 0
        fuel = min(_LEAST_FUEL + 2 * self.source.instruction_count, _MOST_FUEL)
        for turn in range(_ROUNDS):
            drafts = self._mutants() if turn else None
            if drafts is None:
                if turn and (is_small or not self.account.has_gaps()):
                    return
                drafts = self._builder.drafts(self._room(), 6 + turn)
            known = len(self._taken), len(self.account.taken), self._progress
            try:
                filled, run, trail = self._builder.run(drafts, fuel, self.account.taken)
                trial = Trial(run, self.target, watcher=Trail)
            except TooLarge:
                self._lanes = max(drafts.count // 4, 1)
                continue
            except Unsupported as unsupported:
                self.account.obstacle = str(unsupported)
                return
            yield trial
            last_gain = self._builder.spent if len(self.account.taken) > known[1] else last_gain
            is_late = self._builder.spent > _WORK * 0.7 or self._builder.spent - last_gain > _FRUITLESS_WORK / 2
            self._learn(trial, filled, trail, is_stuck=idle > 0 or is_late)
            idle = (idle + 1) * (known == (len(self._taken), len(self.account.taken), self._progress))
            if (idle > 1 or not self.account.taken) and self._starves_in_new_code(run):
                fuel = min(2 * fuel, _MOST_FUEL)
            is_local = 0 < len(self._changed) <= _FEW_BLOCKS < len(self.source.blocks)  # chance seldom bears on it
            patience = _IDLE_ROUNDS if is_small or is_local or self.account.has_gaps() else 1
            if idle >= patience or self._builder.spent > _WORK / (1 if patience > 1 else 8):
                return
            if self._is_fruitless(last_gain):
                return

    def _is_fruitless(self, since: int) -> bool:
        is_aimless = len(self._changed) > _FEW_BLOCKS and bool(self.account.judged)
        return is_aimless and self._builder.spent - since > _FRUITLESS_WORK

    def _starves_in_new_code(self, run: Run) -> bool:
        starved = run.ending == Ending.OUT_OF_FUEL.value
        return any(some(lanes & starved) for edge, lanes in run.course.taken.items() if self._lacks(edge))

    @property
    def _progress(self) -> object:
        nearness = [lead.distance for lead in self._leads.values() if lead.is_open()] * self._is_small
        return sum(map(len, self._outcomes.values())), nearness

    def _room(self) -> int:
        return max(min(self._lanes, self._builder.most_lanes), 1)

    def _learn(self, trial: Trial, drafts: Drafts, trail: Trail, is_stuck: bool) -> None:
        draft = cache(lambda lane: drafts(np.array([lane])))
        sides = [_Side(trial.source, trail, trial.agreeing, draft)]
        if trial.target is not None and isinstance(theirs := trial.target.machine.observer, Trail):
            sides.append(_Side(trial.target, theirs, trial.agreeing, draft))
            self._builder.spent += cost(trial.target)
        self._allocates |= Heap in trial.source.machine.states
        for side in sides:
            self._taken.update(side.run.course.taken)
            for goal, records in side.trail.compared.items():
                for record in records:
                    if len(self._outcomes[goal]) < 2 and some(record.mask):
                        self._note_comparison(side, goal, record)
            self._note_branches(side, is_stuck)
            self._note_new_code(side)
        self._note_failures(sides[0])

    def _weight(self, block: ir.Block) -> int:
        return 4 if block in self._leading else 1

    def _is_better(self, key: object, distance: tuple[int, ...]) -> bool:
        return key not in self._leads or distance < self._leads[key].distance

    def _pull(self, side: _Side, value: ir.Value, lane: int, record: Compared | None = None) -> _Pull:
        near, far = (side.trail.knobs(each, lane, record and record.time) for each in self._slices.origins(value))
        knobs = [*islice(chain(near, (each for each in far if not isinstance(each.type, ir.PointerType))), _KNOBS)]
        if record is None:
            return _Pull(knobs)
        a, b = (np.broadcast_to(each, record.mask.shape)[lane] for each in (record.a, record.b))
        return _Pull(knobs, int(WORD.extend((b - a) & record.w.mask, record.w).view(np.int64)), int(a ^ b))

    def _note_comparison(self, side: _Side, goal: Goal, record: Compared) -> None:
        lanes, w, outcomes = np.flatnonzero(record.mask), record.w, self._outcomes[goal]
        results = _results(goal, record)[lanes]
        outcomes |= {bool(results.any()), bool(results.all())}
        if len(outcomes) == 2:
            return
        a, b = (np.broadcast_to(each, record.mask.shape)[lanes] for each in (record.a, record.b))
        flips, is_wild = a ^ b, side.is_wild[lanes]
        for measure, distances in enumerate((integers.magnitude(w, (b - a) & w.mask), ~(flips & -flips))):
            best = int(np.lexsort((~side.judged[lanes], distances, is_wild))[0])
            lane = int(lanes[best])
            if self._is_better(
                (goal, measure), distance := (int(is_wild[best]), int(distances[best]), not side.judged[lane])
            ):
                pulls, weight = [self._pull(side, goal[0], lane, record)], self._weight(goal[0].block)
                self._leads[goal, measure] = _Lead(distance, side.draft(lane), pulls, lambda: len(outcomes) < 2, weight)

    def _note_branches(self, side: _Side, is_stuck: bool) -> None:
        arrived = {side.run.function.entry: side.run.machine.inputs.everywhere}
        for (_, block), lanes in side.run.course.taken.items():
            arrived[block] = arrived.get(block, lanes) | lanes
        for block, lanes in arrived.items():
            for after in block.successors:
                if (edge := (block, after)) not in self._taken:
                    self._note_shut(side, edge, lanes)
                if edge not in self._asked and self._lacks(edge) and block.parent is side.run.function:
                    self._waits[edge] += 1
                    if is_stuck or self._waits[edge] > _IDLE_ROUNDS:
                        self._ask(side, edge, lanes)

    @cached_property
    def _paths(self) -> Paths:
        from irfuzz.check.refinement.search.paths import Paths  # the solver loads on first use

        return Paths(self.source, self.target, self._sample)

    def _ask(self, side: _Side, edge: Edge, lanes: Array) -> None:
        self._asked.add(edge)
        if (hint := self._paths.opening(edge)) is None:
            self.account.closed.add(edge)
        elif hint:
            lane = int(np.argmax(lanes * (1 + side.judged)))
            exact = [
                (knob, value)
                for origin, value in hint.items()
                for knob in islice(side.trail.knobs([origin], lane), 1)
                if not (value and isinstance(knob.type, ir.PointerType))
            ]
            pulls = [_Pull([knob for knob, _ in exact])]
            self._leads["solved", edge] = _Lead(
                (0,), side.draft(lane), pulls, partial(self._lacks, edge), 1, exact=exact
            )

    def _lacks(self, edge: Edge, on_any_lane: bool = False) -> bool:
        return edge not in self.account.closed and edge not in (self._taken if on_any_lane else self.account.taken)

    def _note_shut(self, side: _Side, edge: Edge, lanes: Array) -> None:
        last = edge[0].terminator
        wanted = [*demands(last.operands[0], edge[1] is last.if_true)] if isinstance(last, ir.Branch) else []
        unmet: list[tuple[ir.Value, Compared | None, Array]] = []
        for value, truth in wanted:
            records = side.trail.compared.get((value, 0), []) if isinstance(value, ir.Compare) else []
            for record in records[:1]:
                unmet.append((value, record, record.mask & (_results((value, 0), record) != truth)))  # type: ignore[arg-type]
            unmet += [(value, None, lanes)] * (not records)
        if isinstance(last, ir.Switch):
            unmet.append((last.value, None, lanes))
        counts = sum((where.astype(int) for _, _, where in unmet), np.zeros(len(lanes), int))
        costs = np.where(lanes, 4 * counts + 2 * side.is_wild + ~side.judged, 1 << 30)
        lane = self._random.choice(np.flatnonzero(costs == costs.min()).tolist())
        if self._is_better(edge, distance := (int(costs[lane]),)):
            pulls = [self._pull(side, value, lane, record) for value, record, where in unmet if where[lane]]
            is_open = partial(self._lacks, edge, on_any_lane=True)
            self._leads[edge] = _Lead(distance, side.draft(lane), pulls, is_open, self._weight(edge[1]))

    def _everything(self, side: _Side, lane: int) -> _Pull:
        origins = [*side.trail.got]
        origins = [*self.source.args, *self._random.sample(origins, min(len(origins), 2 * _KNOBS))]
        knobs = [*side.trail.knobs(origins, lane)]
        return _Pull(self._random.sample(knobs, len(knobs)))

    def _note_new_code(self, side: _Side) -> None:
        entry = side.run.function.entry
        for edge, lanes in [((entry, entry), side.judged), *side.run.course.taken.items()]:
            if edge not in self._varied and some(lanes := lanes & side.judged):
                lane = self._random.choice(np.flatnonzero(lanes).tolist())
                self._varied.add(edge)
                if edge[1] in self._changed or edge[0] is entry:
                    weight = self._weight(edge[1]) ** (edge[0] is not entry)
                    lead = _Lead((), side.draft(lane), [self._everything(side, lane)], lambda: True, weight)
                    self._leads["vary", edge] = lead

    def _note_failures(self, side: _Side) -> None:
        """Of the lanes that end alike after the same new edge, the one that got furthest."""
        taken, m, entry = side.run.course.taken, side.run.machine, self.source.entry
        new = {edge: lanes for edge, lanes in taken.items() if edge not in self.account.taken}
        if not self.account.judged:
            new[entry, entry] = m.inputs.everywhere
        lengths = sum((lanes.astype(int) for lanes in taken.values()), np.ones(m.lanes, int))
        causes = {each.instruction: each.lanes & False for each in m.violations}
        for each in m.violations:
            causes[each.instruction] |= each.lanes
        causes[None] = side.run.ending != Ending.UB.value
        served = np.zeros(m.lanes, bool)
        for edge, lanes in reversed(new.items()):
            scores = {cause: lengths * (lanes & where) for cause, where in causes.items() if some(lanes & where)}
            for cause in sorted(scores, key=lambda cause: -scores[cause].max())[:3]:
                lane = self._random.choice(np.flatnonzero(scores[cause] == scores[cause].max()).tolist())
                if not served[lane] and self._is_better((edge, cause), distance := (-int(lengths[lane]),)):
                    pulls, is_open = self._mending(side, lane, cause), partial(self._lacks, edge)
                    lead = _Lead(distance, side.draft(lane), pulls, is_open, self._weight(edge[1]), mends=True)
                    self._leads[edge, cause], served[lane] = lead, True

    def _mending(self, side: _Side, lane: int, cause: ir.Instruction | None) -> list[_Pull]:
        """What the fault depends on, and the last comparisons, which may bound the loop that ran too far."""
        mine = [(goal, each) for goal, records in side.trail.compared.items() for each in records if each.mask[lane]]
        last = dict(sorted(mine, key=lambda item: item[1].time)[-6:])
        pulls = [self._pull(side, goal[0], lane, record) for goal, record in last.items()][-3:]
        if cause is None:
            return [*pulls, self._everything(side, lane)]
        used = [cause.pointer] if isinstance(cause, ir.Store) else [*cause.operands]
        knobs = [knob for value in used for knob in self._pull(side, value, lane).knobs]
        return [*pulls, *[_Pull(knobs)] * 3]

    def _mutants(self) -> Inputs | None:
        """None once no lead is left that a few more tries could help."""
        self._leads = {key: lead for key, lead in self._leads.items() if lead.is_open()}  # each holds an input
        leads = [lead for lead in self._leads.values() if lead.tries < _TRIES * lead.weight * self._zeal]
        if not leads:
            return None
        room = self._room()
        self._random.shuffle(leads)
        leads.sort(key=lambda lead: (lead.tries + _MUTANTS_PER_LEAD) / lead.weight)
        leads = leads[: max(room // min(_MUTANTS_PER_LEAD * self._zeal, _MOST_MUTANTS_PER_LEAD), 4)]
        each = max(min(room // len(leads), _MOST_MUTANTS_PER_LEAD), 1)
        parents = joined([self._builder.refitted(lead.draft) for lead in leads])
        drafts = parents.take(np.tile(np.arange(len(leads)), each))
        for lane in range(drafts.count):
            self._mutate(drafts, lane, leads[lane % len(leads)])
        return drafts

    @property
    def _zeal(self) -> int:
        return max(self._lanes // _LANES, 1)

    def _mutate(self, drafts: Inputs, lane: int, lead: _Lead) -> None:
        random, pulls = self._random, [pull for pull in lead.pulls if pull.knobs]
        lead.tries += 1
        if not pulls or random.random() < 0.1:
            drafts.seeds[lane] ^= U64(random.getrandbits(32) & ~0xF3)
        if self._allocates and random.random() < 0.1:
            drafts.seeds[lane] ^= U64(1 << FAILURE_SHIFT + random.randrange(FAILURE_MASK.bit_length()))
        if lead.exact:  # all of them, or most: a value that the solver was free to choose may do harm
            share = random.choice((1, 0.8, 0.5))
            for knob, value in lead.exact:
                knob.turn(drafts, lane, value if random.random() < share else knob.value)
            if random.random() < 0.7:
                return
        if not lead.distance and random.random() < 0.2:
            trim(drafts, lane)
            return
        for _ in range(random.choice((1, 1, 1, 2, 3)) if pulls else 0):
            pull = random.choice(pulls)
            knob = pull.knobs[int(random.random() ** 2 * len(pull.knobs))]
            if isinstance(knob.type, ir.PointerType) and lead.mends and random.random() < 0.6:  # it is seldom at fault
                knob = random.choice(pull.knobs)
            if lead.mends and random.random() < 0.7:
                value = knob.plain(drafts, random)
            elif pull.step is not None and random.random() < 0.75:
                value = knob.toward(pull.step, pull.flips, random)
            else:
                value = knob.any(drafts, random, self._builder.numbers)
            knob.turn(drafts, lane, value)


def _results(goal: Goal, record: Compared) -> Array:
    predicate = goal[0].predicate if isinstance(goal[0], ir.Compare) else "eq"
    return np.broadcast_to(integers.compare(record.w, predicate, record.a, record.b), record.mask.shape)
