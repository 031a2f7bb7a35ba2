"""Control flow in which the way out may lead backwards, as from a block that can only re-enter its loop."""

from irfuzz import ir
from irfuzz.generate.expressions import accesses, addresses
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.statements import flow
from irfuzz.generate.statements.flow import Region


class _BackwardRegion(Region):
    """Every branch watches the counter, and once that runs out takes its first successor. Those lead to the exit."""

    def _finish(self, node: int) -> None:
        self.count = self.counts.get(node)
        super()._finish(node)

    def _terminator(self, targets: list[ir.Block], may_loop: ir.Value | None) -> ir.Instruction:
        if may_loop is None and self.trips and self.count and len(targets) > 1:
            may_loop = self.g.append(ir.Compare("ult", self.count, ir.const_int(ir.I8, self.trips)))
        return super()._terminator(targets, may_loop)


def _tree_with_more_edges(g: Generator) -> flow.Graph:
    """The tree leads towards the last block."""
    size = g.pick((3, 3, 4, 4, 2, 5))
    tree = [[node + 1 + g.below(size - node)] for node in range(size)]
    return [*(way_out + [g.below(size) for _ in range(g.pick((1, 1, 1, 0, 0, 2)))] for way_out in tree), []]


def _looped(shape: flow.Graph) -> flow.Graph:
    return [*shape[:-1], [len(shape), 0], []]


def _entered_anywhere(g: Generator, graph: flow.Graph) -> flow.Graph:
    """What can be reached from a random block, numbered in the order of a search. A loop comes out rotated."""
    last = len(graph) - 1
    order = [g.below(last)]
    for node in order:
        order += [successor for successor in dict.fromkeys(graph[node]) if successor not in (last, *order)]
    number = {node: position for position, node in enumerate([*order, last], 1)}
    return [[1], *([number[successor] for successor in graph[node]] for node in order), []]


def _backward_region(g: Generator) -> _BackwardRegion:
    graph = _tree_with_more_edges(g) if g.chance(0.4) else _looped(g.pick((flow.TRIANGLE, flow.DIAMOND)))
    region = _BackwardRegion(g, _entered_anywhere(g, graph), 2 * g.strategy.pressure)
    if region.trips and g.trips == 1:
        region.trips += 2  # a lap may take several back edges
    return region


def add_backward_graph(g: Generator) -> None:
    if g.nesting < flow.MAX_NESTING:
        _backward_region(g).fill(lambda node: g.statements(1))


def add_backward_stores(g: Generator) -> None:
    """Most blocks end in a store through the latest pointer, which may be a phi or walk an array as the laps go by."""
    if g.nesting >= flow.MAX_NESTING:
        return
    region, type = _backward_region(g), addresses.stored_type(g).scalar
    size = addresses.size_of(g, type)
    stores: list[ir.Store] = []

    def body(node: int) -> None:
        if node in region.counters and g.chance(0.5):
            phis = [phi for phi in g.block.phis if phi.type is ir.PTR and size <= addresses.ALIGN]
            if phis:
                pointer: ir.Value = phis[0]
            else:
                index = g.binary("and", region.counts[node], 3)
                pointer = addresses.element(g, type, addresses.base_pointer(g, 4 * size), index)
            g.places.append(Place(pointer, type, addresses.aligned(g, type)))
        g.statements(int(g.chance(0.15)))
        if g.chance(0.65):
            stores.append(accesses.store(g, g.places[-1] if g.places else addresses.place(g)))

    region.fill(body)
    for store in stores:  # past what the branch and the phis needed
        if g.chance(0.8):
            store.move_before(store.block.terminator)
