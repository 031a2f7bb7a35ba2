"""Running a pair on solver terms, to prove it or to find the input and the choices that refute it.

A proof takes the LangRef's word for both sides. A refutation keeps the leniency of the lanes, which confirm it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, repeat
from typing import Any, NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.provable import may_be_undef
from irfuzz.check.refinement.trial import Trial
from irfuzz.interpret import Inputs, Unsupported, Witness, execute, make_inputs, witness_of
from irfuzz.interpret.picking import Picked, PickingCourse
from irfuzz.interpret.state.choices import Site
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.state.reading import LANGREF, LOOSEST, STRICTEST
from irfuzz.interpret.values.lanes import (
    BIT,
    NO,
    Array,
    Lanes,
    Mask,
    Width,
    each_leaf,
    either,
    leaves,
    map_leaves,
    some,
    widths_for,
)
from irfuzz.symbolic.graph import Graph, Node, cone, evaluate
from irfuzz.symbolic.picks import SAMPLES, Game, Pick, Side, sample_picks
from irfuzz.symbolic.solver import Model, Solver
from irfuzz.symbolic.terms import MAX_WIDTH, NEEDS_A_VALUE, Terms, lifted, nodes_of
from irfuzz.symbolic.uses import Use
from irfuzz.symbolic.vacuity import without_vacuous_undefs

__all__ = ["Question", "Solver", "Unknowns"]

FUEL = 4000
_FEW_PICKS = 5
_MOST_BYTES = 4096
_WORK_PER_NODE = 1.5


class Unknowns(NamedTuple):
    """What is left open of one input: its `numbers`, and which of them are `undef`. Memory and pointers are given."""

    numbers: bool
    undef: bool


class Question:
    """Raises `Unsupported` for what terms cannot do, and when the solver's work runs out."""

    def __init__(self, solver: Solver, given: Inputs, unknowns: Unknowns, turns: int) -> None:
        """`turns` is how often, in all, a run may go round a loop or into a call that only some inputs take."""
        if len(given.image) > _MOST_BYTES:
            raise Unsupported("it has too much memory for the solver")
        self.solver, self.given, self.turns, self.graph = solver, given, turns, Graph()
        self.samples: Model = {}
        self.arguments: dict[int, Array] = {}  # the nodes of each scalar or vector among them, by its id
        self._flags: dict[Node, Node] = {}  # for each of those nodes, the one that says whether it is undef
        self._simulated: Model = {}
        self._paid = 0
        function = given.function
        sampled = make_inputs([function], SAMPLES).args if unknowns.numbers else given.args
        args = [self._argument(*each, unknowns) for each in zip(function.args, given.args, sampled, strict=True)]
        self.inputs = replace(given, args=args, image=lifted(self.graph, given.image), is_symbolic=True)

    def _argument(self, arg: ir.Argument, given: Any, sampled: Any, unknowns: Unknowns) -> Any:
        widths, examples = widths_for(self.given.function.module.layout), leaves(arg.type, sampled)

        def opened(type: ir.Type, leaf: Lanes) -> Lanes:
            example, leaf, w = next(examples)[1].spread(SAMPLES), leaf.spread(1), widths[type]
            if leaf.origin is not None:
                return leaf
            if unknowns.numbers:
                leaf = Lanes(self.variables(w, leaf.bits.shape, example.bits))
                if "noundef" not in arg.attributes:
                    leaf.poison = self._truths(leaf.bits.shape, NO if example.poison is None else example.poison)
            if unknowns.undef and may_be_undef(arg):
                leaf.loose, leaf.undef = w.all_where(flags := self._truths(leaf.bits.shape, ~NO)), True
                self._flags.update(
                    zip(nodes_of(self.graph, leaf.bits).flat, flags.nodes.flat, strict=True) if unknowns.numbers else ()
                )
            self.arguments[id(leaf)] = nodes_of(self.graph, leaf.bits)
            return leaf

        return map_leaves(arg.type, given, opened)

    def variables(self, w: Width, shape: tuple[int, ...], samples: Array = None) -> Terms:
        if w.width > MAX_WIDTH:
            raise Unsupported(f"the solver takes no integer of more than {MAX_WIDTH} bits")
        nodes = [self.graph.variable(w.width) for _ in range(shape[0])]
        if samples is not None:
            self.samples.update(zip(nodes, np.broadcast_to(w.adopt(samples), (len(nodes), SAMPLES)), strict=True))
        return Terms(self.graph, np.array(nodes, object).reshape(shape), np.dtype(w.dtype))

    def _truths(self, shape: tuple[int, ...], samples: Array) -> Array:
        return self.variables(BIT, shape, samples).astype(bool)

    def pay_for_nodes(self) -> None:
        spent, self._paid = len(self.graph) - self._paid, len(self.graph)
        self.solver.spend(spent * _WORK_PER_NODE)

    def _node(self, lanes: Array) -> Node:
        self.pay_for_nodes()
        node: Node = nodes_of(self.graph, lanes).item()
        return node

    def _holds_on_a_sample(self, lanes: Array) -> bool:
        node, values = self._node(lanes), self._simulated
        values.update(self.samples)
        evaluate(cone([node], values), values)
        return bool(values[node].any())

    def is_possible(self, lanes: Array) -> bool:
        return self._holds_on_a_sample(lanes) or self.solver.model_of(self._node(lanes)) is not None

    def _run(self, target: ir.Function, to_prove: bool) -> tuple[Trial, _Variables, _Variables]:
        mine, theirs = (
            _Variables(self, is_tracked=True, is_generous=not to_prove),
            _Variables(self, is_tracked=to_prove),
        )
        loose, strict = (LANGREF, LANGREF) if to_prove else (LOOSEST, STRICTEST)
        try:
            source = execute(self.given.function, self.inputs, choices=mine, course=_Bounded(self, mine), reading=loose)
            return Trial(source, target, choices=theirs, course=_Bounded(self, theirs), reading=strict), mine, theirs
        except (IndexError, TypeError) as error:  # what NumPy makes of a term's refusal to be an index or a number
            raise Unsupported(NEEDS_A_VALUE) from error

    def _counterexample(self, bad: Array, trial: Trial, mine: _Variables, theirs: _Variables) -> Model | None:
        hints = [node for nodes in self.arguments.values() for node in nodes.flat]
        if mine.made and trial.target is not None:
            results = leaves(trial.target.function.return_type, trial.target.result)
            hints[:0] = [node for _, leaf in results for node in nodes_of(self.graph, leaf.bits).flat]
        sample_picks(theirs.made, self.samples)
        sides = Side(mine.made, mine.uses), Side(theirs.made, theirs.uses)
        goal = self._node(bad)
        if len(mine.made) > _FEW_PICKS:
            goal = without_vacuous_undefs(self.graph, self.solver, goal, mine.made, self._flags, self.samples)
        return Game(self.graph, self.solver, goal, *sides, hints, self.samples).counterexample()

    def obstacle_to_proof(self, target: ir.Function) -> str:
        """Nothing, if the pair is proved."""
        trial, mine, theirs = self._run(target, to_prove=True)
        bad, source = trial.unsettled, trial.source.machine
        is_open = (unsure := either(source.doubtful, source.guessed)) is not None and self._holds_on_a_sample(unsure)
        if not is_open and self._counterexample(bad, trial, mine, theirs) is None:
            return ""
        return "; ".join(source.doubts) or "it holds only by a lenient reading, or not for all loops or addresses"

    def witness(self, target: ir.Function) -> Witness | None:
        trial, mine, theirs = self._run(target, to_prove=False)
        if (model := self._counterexample(trial.wrong, trial, mine, theirs)) is None:
            return None
        args = [each_leaf(arg, lambda leaf: leaf.map(lambda part: _under(model, part))) for arg in self.inputs.args]
        return replace(witness_of(replace(self.given, args=args), 0), by_solver=True)

    def picks(self, target: ir.Function) -> list[Array] | None:
        """With no unknowns: what the target can pick, in order, that nothing the source picks will match."""
        trial, mine, theirs = self._run(target, to_prove=False)
        if (model := self._counterexample(trial.wrong, trial, mine, theirs)) is None:
            return None
        return [_under(model, bits) for lanes, bits in theirs.log if some(_under(model, lanes))]


def _under(model: Model, array: Array) -> Array:
    return array.under(model) if isinstance(array, Terms) else array


class _Variables(Picked):
    """Each pick is a new variable, but that an instruction which is computed again keeps its own."""

    def __init__(self, question: Question, is_tracked: bool, is_generous: bool = False) -> None:
        super().__init__(is_tracked, is_generous)
        self.question = question
        self.made: list[Pick] = []
        self.log: list[tuple[Array, Array]] = []
        self.uses = self._current = Use()
        self._kept: dict[object, Array] = {}

    def use(self, compute: Callable[[], Lanes]) -> Lanes:
        self.question.pay_for_nodes()  # a value that a loop uses twice a round has exponentially many uses
        use = self._current = Use(outer := self._current)
        outer.children.append(use)
        value, graph = compute(), self.question.graph
        use.bits, use.poison = (
            tuple(nodes_of(graph, part).flat) for part in (value.bits, NO if value.poison is None else value.poison)
        )
        self._current = outer
        return value

    def pick(self, site: Site, undef: Lanes | None = None) -> Array:
        bits: Array
        if undef is not None:
            bits = self._new(site, argument := self.question.arguments.get(id(undef)))
            origin = (site.w, site.count) if argument is None else (id(undef),)
            self._current.children.append(Use(self._current, tuple(bits.nodes.flat), origin=origin))
        elif self.execution is not None:
            key: object = self.execution[0], next(self.execution[1]), site.salt
            bits = self._kept[key] = self._kept[key] if key in self._kept else self._new(site)
        else:  # lanes that have left a loop compute the same again
            key, bits = (site.inst, site.salt, site.w), self._new(site)
            bits = self._kept[key] = np.where(site.lanes, bits, self._kept.get(key, bits))
        self.log.append((site.lanes, bits))
        return bits

    def _new(self, site: Site, argument: Array = None) -> Terms:
        bits = self.question.variables(site.w, (1,) if site.count is None else (site.count, 1))
        bases: Iterator[Node | None] = iter(() if argument is None else argument.flat)
        about = repeat(None) if site.about is None else cycle(nodes_of(self.question.graph, site.about).flat)
        self.made += [Pick(variable, next(bases, None), site.salt, next(about)) for variable in bits.nodes.flat]
        return bits


class _Bounded(PickingCourse):
    """A loop goes on for as long as some input can take it."""

    def __init__(self, question: Question, choices: Picked) -> None:
        super().__init__(FUEL, choices)
        self._question, self._turns = question, question.turns

    def repeating(self, m: Machine, lanes: Mask) -> Mask:
        if not isinstance(lanes, Terms):
            return lanes
        self._turns -= 1
        if self._turns < 0:
            m.end(lanes, Ending.OUT_OF_FUEL)
        return lanes if self._turns >= 0 and self._question.is_possible(lanes) else m.inputs.everywhere & NO
