"""Finding an input that is bad whatever the source picks, or showing that there is none.

That is a formula with two quantifiers, which solvers are slow on. So the source is given *strategies*: each says what
it picks, in terms of the input and of what the target picked. If no input beats all of them, there is no
counterexample. An input that does beat them teaches the next strategy, unless no picks at all answer it.
Strategies are tuned on samples, which is far cheaper than asking the solver.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, cycle, islice
from typing import NamedTuple

import numpy as np

from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import U64, Array, width_of
from irfuzz.symbolic.graph import Graph, Node, as_array, cone, evaluate, low_bits
from irfuzz.symbolic.solver import Model, OutOfWork, Solver
from irfuzz.symbolic.uses import Matcher, Matching, Use

SAMPLES = 64
_STRATEGIES = 8
_STEPS = 3
_MOST_MOVES = 300
_CELLS_PER_STEP = 1500  # nodes times samples that cost what a step of the solver does


class Pick(NamedTuple):
    """For a use of an undef argument, `argument` is the value that it would have had otherwise.

    Other picks are told apart by the `salt` of their site, and by the value that they are `about`.
    """

    variable: Node
    argument: Node | None
    salt: int
    about: Node | None


class Side(NamedTuple):
    picks: Sequence[Pick]
    uses: Use


def _usual(pick: Pick, samples: Model) -> Array:
    if pick.argument in samples:
        return samples[pick.argument]
    return as_array(pick.variable.width, [0 if pick.argument is None else pick.argument.ones] * SAMPLES)


def sample_picks(picks: Sequence[Pick], samples: Model) -> None:
    """Mostly one use of an argument differs from the others, so that a strategy can be mended one pick at a time."""
    lanes = np.arange(SAMPLES, dtype=U64)
    for index, (variable, argument, *_) in enumerate(picks):
        if variable not in samples:
            drawn = noise.awkward_bits(width_of(variable.width), noise.mix(lanes, variable.serial))
            if argument is not None:
                turn = lanes % min(len(picks) + 1, SAMPLES // 4)
                base = _usual(picks[index], samples)
                other = np.where(lanes & 16, drawn, np.roll(base, index + 1))
                drawn = np.where((turn == index % (SAMPLES // 4 - 1) + 1) | (turn == 0), other, base)
            samples[variable] = drawn


def _held_alike(mine: Sequence[Pick], theirs: Sequence[Pick], agreeing: Model) -> Matching:
    """Match the picks of freezes and of float operations: those about equal values, in order."""
    held = [[pick for pick in side if pick.about is not None] for side in (mine, theirs)]
    evaluate(cone([pick.about for side in held for pick in side if pick.about], agreeing), agreeing)
    by_kind: list[dict[object, list[Node]]] = [{}, {}]
    for side, found in zip(held, by_kind, strict=True):
        for variable, _, salt, about in side:
            values = tuple(agreeing[about].tolist()) if about else ()
            found.setdefault((variable.width, salt, values), []).append(variable)
    return {a: b for kind, picks in by_kind[0].items() for a, b in zip(picks, cycle(by_kind[1].get(kind, ())))}


class Game:
    """`hints` are values that the source might want to pick, such as the target's result."""

    def __init__(
        self,
        graph: Graph,
        solver: Solver,
        bad: Node,
        source: Side,
        target: Side,
        hints: Sequence[Node],
        samples: Model,
    ) -> None:
        self.graph, self.solver, self.bad = graph, solver, bad
        self.nodes = cone([bad])
        present = set(self.nodes)
        mine, theirs = source.picks, [pick for pick in target.picks if pick.variable in present]
        self.options = {pick.variable: self._options(pick, theirs, hints) for pick in mine if pick.variable in present}
        self.dependent, moved = [], set(self.options)
        for node in self.nodes:
            if node in moved or not moved.isdisjoint(node.args):
                moved.add(node)
                self.dependent.append(node)
        self.moved = moved
        self.samples = {variable: np.broadcast_to(values, SAMPLES) for variable, values in samples.items()}
        self.unanswered = np.ones(SAMPLES, bool)
        self._values: Model = {}
        self.strategy = [0] * len(self.options)
        if self.options:
            agreeing = self.samples | {pick.variable: _usual(pick, samples) for pick in (*mine, *target.picks)}
            self._matcher = Matcher(source.uses, target.uses, agreeing)
            held = _held_alike(mine, theirs, agreeing)
            self.strategy = self._changed(held | self._matcher.likeliest(), self.strategy)
        self.first_guess = list(self.strategy)

    def _changed(self, matching: Matching, strategy: Sequence[int]) -> list[int]:
        return [
            options.index(matching[pick]) if matching.get(pick) in options else old
            for (pick, options), old in zip(self.options.items(), strategy, strict=True)
        ]

    @cached_property
    def _alternatives(self) -> Array:
        """Moves of whole uses. An entry of -1 stays as it is."""
        unchanged = [-1] * len(self.options)
        moves = {
            tuple(self._changed(each, unchanged)): None for each in islice(self._matcher.alternatives(), _MOST_MOVES)
        }
        return np.array([unchanged, *moves])

    def _options(self, pick: Pick, theirs: Sequence[Pick], hints: Sequence[Node]) -> list[Node]:
        g, width = self.graph, pick.variable.width
        alike = [
            other.variable for other in theirs if other.argument is pick.argument and other.variable.width == width
        ]
        if pick.argument is not None:
            return list(
                dict.fromkeys([pick.argument, *alike, g.zero, g.const(low_bits(width)), g.const(1 << width - 1)])
            )
        wide = [hint for hint in hints if hint.width >= width]
        options = [g.zero, *alike, *(g.truncated(hint, width) for hint in wide), g.const(low_bits(width)), g.one]
        if width == 1:
            options += [g.make("lshr", hint, g.const(hint.width - 1)) for hint in wide]
            options += [g.negation(option) for option in options]
        return list(dict.fromkeys(options))

    def counterexample(self) -> Model | None:
        if not self.options:
            return self.solver.model_of(self.bad)
        beats_all = self.graph.one
        for turn in range(_STRATEGIES):
            failing = self._improve() if turn else self._failing([self.strategy])[0]
            if turn and failing[-1]:
                if not self._answer_last():
                    return {variable: values[-1:] for variable, values in self.samples.items()}
                failing = self._failing([self.strategy])[0]
            picked = {v: options[i] for (v, options), i in zip(self.options.items(), self.strategy, strict=True)}
            beats_all = self.graph.make("and", beats_all, self.graph.substituted(self.dependent, picked))
            self.unanswered &= failing
            if self.unanswered.any():
                self._repeat(self.unanswered.argmax())
            elif (model := self.solver.model_of(beats_all)) is None:
                return None
            else:
                self._add(model)
        raise OutOfWork

    def _repeat(self, sample: int | np.intp) -> None:
        self._add({variable: values[sample : sample + 1] for variable, values in self.samples.items()})

    def _add(self, model: Model) -> None:
        count = len(self.unanswered)
        for variable in model.keys() - self.samples.keys():
            self.samples[variable] = as_array(variable.width, [0] * count)
        self.samples = {v: np.append(old, model.get(v, old[:1] & 0)) for v, old in self.samples.items()}
        self.unanswered, self._values = np.append(self.unanswered, True), {}

    def _failing(self, strategies: Array) -> Array:
        """For each strategy, the samples on which it is bad."""
        if not self._values:
            self._values = dict(self.samples)
            fixed = [node for node in self.nodes if node not in self.moved]
            evaluate(
                cone([*fixed, *(node for each in self.options.values() for node in each)], self._values), self._values
            )
        count, values = len(self.unanswered), dict(self._values)
        self.solver.spend(len(self.dependent) * (len(strategies) * count + 1500) / _CELLS_PER_STEP)
        for (variable, options), column in zip(self.options.items(), np.array(strategies).T, strict=True):
            table = np.empty((len(options), count), width_of(variable.width).dtype)
            for row, option in enumerate(options):
                table[row] = values[option]
            values[variable] = table[column]
        evaluate([node for node in self.dependent if node.args], values)
        return values[self.bad].astype(bool)

    def _improve(self) -> Array:
        """Change the strategy while that answers more: first the newest sample, then the unanswered, then the rest."""
        weights = 1 + 3 * self.unanswered
        weights[SAMPLES:] *= 4
        weights[-1] *= 1000
        failing = None
        for _ in range(_STEPS):
            strategies = np.vstack(
                [
                    self.strategy,
                    self.first_guess,
                    np.where(self._alternatives < 0, self.strategy, self._alternatives),
                    self._single_moves()[:_MOST_MOVES],
                ]
            )
            results = self._failing(strategies)
            best = int((results @ weights).argmin())
            if not best and results[0, -1] and len(doubles := self._double_moves()[:_MOST_MOVES]):
                strategies, results = np.vstack([strategies, doubles]), np.vstack([results, self._failing(doubles)])
                best = int((results @ weights).argmin())
            self.strategy, failing = strategies[best].tolist(), results[best]
            if not best or not (failing & self.unanswered).any():
                break
        return failing

    def _single_moves(self) -> Array:
        """All picks change, or all that have the same options, or one."""
        sizes, count = np.array([len(options) for options in self.options.values()]), len(self.options)
        kinds = np.array([options[0].serial for options in self.options.values()])
        changing = np.vstack([np.ones(count, bool), np.unique(kinds)[:, None] == kinds, np.eye(count, dtype=bool)])
        return self._moves(changing, sizes)

    def _double_moves(self) -> Array:
        """Two picks with the same options change, or change places."""
        options, now = list(self.options.values()), np.array(self.strategy)
        pairs = [(a, b) for a, b in combinations(range(len(options)), 2) if options[a] == options[b]][:_MOST_MOVES]
        changing, swaps = np.zeros((len(pairs), len(options)), bool), np.tile(now, (len(pairs), 1))
        for row, (a, b) in enumerate(pairs):
            changing[row, [a, b]], swaps[row, [a, b]] = True, now[[b, a]]
        return np.vstack([swaps[(swaps != now).any(1)], self._moves(changing, np.array(list(map(len, options))))])

    def _moves(self, changing: Array, sizes: Array) -> Array:
        """For each row, the strategies in which its picks all take one option."""
        rows, option = np.nonzero(np.arange(sizes.max()) < (changing * sizes).max(1, initial=0)[:, None])
        return np.where(changing[rows], np.minimum(option[:, None], sizes - 1), self.strategy)

    def _answer_last(self) -> bool:
        """Have the solver find picks for the newest sample, and take them up. False if there are none."""
        g = self.graph
        given = {variable: g.const(values[-1:].item()) for variable, values in self.samples.items()}
        given |= {
            node: g.zero for node in self.nodes if node.op == "var" and node not in given and node not in self.options
        }
        answer = self.solver.model_of(g.negation(g.substituted(self.nodes, given)))
        if answer is None:
            return False
        self._failing([self.strategy])
        for index, (variable, options) in enumerate(self.options.items()):
            if variable in answer:
                value = answer[variable].item()
                fitting = [i for i, option in enumerate(options) if self._values[option][-1:].item() == value]
                if not fitting:
                    options.append(g.const(value))
                if self.strategy[index] not in fitting:
                    self.strategy[index] = fitting[0] if fitting else len(options) - 1
        self._values = {}
        return True
