"""Asking the solver whether an edge can be taken, and with which arguments, loads and results of calls.

Each function runs once on terms, with no loop and no memory. Whatever is loaded, returned by a call or carried round a
loop may be anything, so "no" holds for every input, and "yes" is only a hint.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.evidence import Edge
from irfuzz.check.refinement.search.slices import is_variable
from irfuzz.interpret import Inputs, Lanes, Unsupported
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.interpret.ops import scalars
from irfuzz.interpret.state.choices import Choices
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import AllStopped
from irfuzz.interpret.state.reading import STRICTEST
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import NO, U64, Array, merge, widths_for
from irfuzz.symbolic.graph import Graph, Node
from irfuzz.symbolic.solver import Solver
from irfuzz.symbolic.terms import Terms, nodes_of

_WORK, _WORK_PER_EDGE = 30_000, 10_000
_MOST_INSTRUCTIONS = 3000
_EXACT = scalars.HANDLERS.keys() - {"freeze"}  # two freezes of one undef may differ

Hint = dict[ir.Value, int]
_Held = dict[ir.Value, Lanes]


def _is_scalar(type: ir.Type) -> bool:
    return type is ir.PTR or (isinstance(type, ir.IntType) and type.width <= 64)


class Paths:
    """An edge counts as taken only on an input on which the source may be defined."""

    def __init__(self, source: ir.Function, target: ir.Function, inputs: Inputs) -> None:
        self.graph, self._solver, self._work = Graph(), Solver(0), float(_WORK)
        self.inputs = replace(inputs.take(np.array([0])), is_symbolic=True)
        self.widths = widths_for(source.module.layout)
        self._origins: dict[Node, ir.Value] = {}
        self._edges: dict[Edge, Array] = {}
        self._defined: Array = self.inputs.everywhere
        args = {arg.index: self.unknown(arg.type, arg) for arg in source.args if _is_scalar(arg.type)}
        for function in source, target:
            with suppress(Unsupported):
                walk = _Walk(self, function, {function.args[index]: value for index, value in args.items()})
                self._edges |= walk.edges
                self._defined = walk.may_end if function is source else self._defined

    def unknown(self, type: ir.Type, origin: ir.Value | None = None) -> Lanes:
        """It is never poison: whatever a run does with poison and without UB, it may do with some value too."""
        node = self.graph.variable(self.widths[type].width)
        if origin is not None:
            self._origins[node] = origin
        return Lanes(Terms(self.graph, np.array([node], object), np.dtype(U64)))

    def opening(self, edge: Edge) -> Hint | None:
        """None if it is proved that no judged input takes the edge."""
        if edge not in self._edges or self._work <= 0:
            return {}
        self._solver.work = given = min(self._work, _WORK_PER_EDGE)
        try:
            model = self._solver.model_of(nodes_of(self.graph, self._edges[edge] & self._defined).item())
        except (Unsupported, RecursionError):
            return {}
        finally:
            self._work -= given - self._solver.work
        if model is None:
            return None
        return {self._origins[node]: int(value.item()) for node, value in model.items() if node in self._origins}


class _Walk(_Held):
    """`edges` says when each is taken, in the last turn of each loop around it; `may_end`, when there may be no UB."""

    def __init__(self, paths: Paths, function: ir.Function, args: _Held) -> None:
        super().__init__(args)
        if sum(1 for _ in function.instructions()) > _MOST_INSTRUCTIONS:
            raise Unsupported("it is too large for the solver")
        self.paths, self.machine = paths, Machine(function.module, HANDLERS, paths.inputs, Choices(), STRICTEST)
        self.edges: dict[Edge, Array] = {}
        self.may_end: Array = NO
        blocks, tree = ir.reverse_postorder(function), ir.DominatorTree(function)
        self._ranks = {block: rank for rank, block in enumerate(blocks)}
        self._variables = {inst for inst in function.entry if is_variable(inst)}
        self._left: dict[ir.Block, _Held] = {}
        for block in blocks:
            later = [each for each in block.predecessors if self._ranks.get(each, -1) >= self._ranks[block]]
            if not all(tree.dominates(block, each) for each in later):
                raise Unsupported("a loop has two entries")
            self._run(block, is_header=bool(later))

    def __missing__(self, value: ir.Value) -> Lanes:
        if isinstance(value, ir.ConstantInt | ir.Zero):
            return Lanes(self.paths.widths[value.type].constant(getattr(value, "value", 0)))
        return self.paths.unknown(value.type)

    def _run(self, block: ir.Block, is_header: bool) -> None:
        ways = {each: self.edges[each, block] for each in block.predecessors if (each, block) in self.edges}
        lanes = reduce(or_, ways.values()) if ways else self.paths.inputs.everywhere
        held = self._left[block] = self._held_at(block, ways, is_header)
        for inst in block:
            if isinstance(inst, ir.Store) and inst.pointer in self._variables and _is_scalar(inst.value.type):
                held[inst.pointer] = self[inst.value]
            elif isinstance(inst, ir.Load) and inst.pointer in held:
                self[inst] = held[inst.pointer]
            elif isinstance(inst, ir.Call) and self._variables.intersection(inst.args):  # a lifetime marker
                held.pop(inst.args[-1], None)
            elif isinstance(inst, ir.Phi) and _is_scalar(inst.type) and not is_header:
                self[inst] = _chosen([(way, self[inst.value_from(before)]) for before, way in ways.items()])
            elif isinstance(inst, ir.Call) and inst.intrinsic is ir.INTRINSICS["assume"]:
                lanes = lanes & (self[inst.args[0]].bits != 0)
            elif _is_scalar(inst.type):
                self[inst] = self._computed(inst) or self.paths.unknown(inst.type, inst)
            if isinstance(inst, ir.Return | ir.Resume | ir.Call) or (
                isinstance(inst, ir.MemoryAccess) and inst.volatile
            ):
                self.may_end = self.may_end | lanes
        for after, condition in self._exits(block.terminator):
            self.edges[block, after] = self.edges.get((block, after), NO) | (lanes & condition)
            if self._ranks[after] <= self._ranks[block]:
                self.may_end = self.may_end | self.edges[block, after]

    def _held_at(self, block: ir.Block, ways: dict[ir.Block, Array], is_header: bool) -> _Held:
        """The variables that are known on every way in, and that no loop from here may change."""
        return {
            variable: _chosen([(way, self._left[before][variable]) for before, way in ways.items()])
            for variable in (self._left[next(iter(ways))] if ways else ())
            if all(variable in self._left[before] for before in ways)
            and not (is_header and any(self._is_later_write(user, block) for user in variable.users))
        }

    def _is_later_write(self, user: ir.User, block: ir.Block) -> bool:
        return isinstance(user, ir.Store | ir.Call) and self._ranks.get(user.block, -1) >= self._ranks[block]

    def _computed(self, inst: ir.Instruction) -> Lanes | None:
        """Any bits will do where it is poison, as for an unknown."""
        m, operands = self.machine, inst.args if isinstance(inst, ir.Call) else inst.operands
        if not all(_is_scalar(each.type) for each in operands):
            return None
        m.mask, m.current = m.inputs.everywhere, inst
        with suppress(AllStopped):
            if inst.opcode in _EXACT:
                return Lanes(HANDLERS[inst.opcode](m, inst, self).bits)
            if isinstance(inst, ir.Call) and inst.intrinsic and inst.intrinsic.name in {*integers.INTRINSICS, "expect"}:
                return Lanes(scalars.MODELS[f"llvm.{inst.intrinsic.name}"](m, inst, *[self[v] for v in operands]).bits)
        return None

    def _exits(self, last: ir.Instruction) -> list[tuple[ir.Block, Array]]:
        if isinstance(last, ir.Branch):
            holds = self[last.operands[0]].bits != 0
            return [(last.if_true, holds), (last.if_false, ~holds)]
        if isinstance(last, ir.Switch) and _is_scalar(last.value.type):
            bits = self[last.value].bits
            cases = [(after, bits == self[case].bits) for case, after in last.cases]
            return [*cases, (last.default, ~reduce(or_, [holds for _, holds in cases], NO))]
        exits, rest = list[tuple[ir.Block, Array]](), ~NO
        for after in last.block.successors[1:]:
            holds = self.paths.unknown(ir.I1).bits != 0
            exits, rest = [*exits, (after, rest & holds)], rest & ~holds
        return [*exits, *[(after, rest) for after in last.block.successors[:1]]]


def _chosen(options: list[tuple[Array, Lanes]]) -> Lanes:
    chosen: Lanes = reduce(lambda other, option: merge(option[0], option[1], other), options[1:], options[0][1])
    return chosen
