"""Control flow in which the way out may lead backwards, as from a block that can only re-enter its loop."""

from __future__ import annotations

from collections.abc import Callable

from irfuzz import ir
from irfuzz.generate import addresses, flow, memory
from irfuzz.generate.flow import Region
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.kinds import statement


class _Maze(Region):
    """Every branch watches the counter, and once that runs out takes its first successor. Those lead to the exit."""

    def _finish(self, node: int) -> None:
        self.count = self.counts.get(node)
        super()._finish(node)

    def _terminator(self, targets: list[ir.Block], may_loop: ir.Value | None) -> ir.Instruction:
        if may_loop is None and self.trips and self.count and len(targets) > 1:
            may_loop = self.g.append(ir.Compare("ult", self.count, ir.const_int(ir.I8, self.trips)))
        return super()._terminator(targets, may_loop)


def _graph(g: Generator) -> flow.Graph:
    """A random tree towards the exit, node 0, with more edges; then numbered in the order of a search."""
    size = g.pick((3, 3, 3, 4, 4, 2, 5))
    edges = {node: [g.below(node)] for node in range(1, size + 1)}
    for successors in edges.values():
        successors += [1 + g.below(size) for _ in range(g.pick((1, 1, 1, 1, 0, 0, 0, 2)))]
    order = [1 + g.below(size)]
    for node in order:
        order += [successor for successor in dict.fromkeys(edges[node]) if successor and successor not in order]
    number = {node: position for position, node in enumerate([*order, 0], 1)}
    return [[1], *([number[successor] for successor in edges[node]] for node in order), []]


def _maze(g: Generator, body: Callable[[int], None]) -> None:
    if g.nesting < flow.MAX_NESTING:
        _Maze(g, _graph(g), 3 * g.strategy.pressure).fill(body)


@statement("maze")
def _any_statements(g: Generator) -> None:
    _maze(g, lambda node: g.statements(1))


@statement("maze-stores")
def _stores(g: Generator) -> None:
    """Most blocks end in a store through the latest pointer, which some of them move."""
    type = addresses.stored_type(g).scalar

    def body(node: int) -> None:
        if not g.places or g.chance(0.3):
            phis = [phi for phi in g.block.phis if phi.type is ir.PTR]
            g.places.append(Place(phis[0], type, addresses.aligned(g, type)) if phis else addresses.address(g, type))
        g.statements(int(g.chance(0.15)))
        if g.chance(0.7):
            memory.store(g, g.places[-1])

    _maze(g, body)
