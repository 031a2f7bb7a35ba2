"""Control flow. Every shape is a graph of numbered blocks, which `region` fills in.

Block 0 is the current block, and the last one is where the function goes on. An edge to an equal or lower number
goes back, and is taken only while a counter lasts, so any graph ends: irreducible ones too.
"""

from collections.abc import Callable

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.results import emit_return, gather
from irfuzz.generate.generator import Generator, Scope
from irfuzz.generate.sorts import sort_of, width_of

Graph = list[list[int]]  # each block's successors; the first is never a back edge
FOLDS = ("add", "add", "xor", "or", "and", "mul", "sub")
MAX_NESTING = 3
MAX_TRIPS = 32  # of the innermost block, over all loops around it


def _immediate_dominators(graph: Graph, predecessors: Graph) -> list[int]:
    """Each reachable block has a lower-numbered predecessor, so the nearest dominator is the highest."""
    everything = (1 << len(graph)) - 1
    dominators = [1] + [everything] * (len(graph) - 1)
    changed = True
    while changed:
        changed = False
        for node in range(1, len(graph)):
            common = everything
            for predecessor in predecessors[node]:
                common &= dominators[predecessor]
            if common | 1 << node != dominators[node]:
                dominators[node], changed = common | 1 << node, True
    return [
        max((mask & (1 << node) - 1).bit_length() - 1, 0) * bool(predecessors[node])
        for node, mask in enumerate(dominators)
    ]


def accumulate(g: Generator, total: ir.Value, term: ir.Value) -> ir.Value:
    """One step of a reduction."""
    is_float = sort_of(total.type) == "float"
    extreme = g.pick(("minnum", "maxnum", "minimum", "maximum") if is_float else ("smin", "smax", "umin", "umax"))
    if g.chance(0.2) and g.strategy.operations.get(extreme, g.strategy.operations.get("intrinsics", 0)):
        return g.emit(ir.Call(declared(g, extreme, total.type), [total, term]))
    opcode = g.pick(("fadd", "fmul", "fsub") if is_float else FOLDS)
    return g.binary(opcode, total, term, g.flags(opcode))


def phi_type(g: Generator) -> ir.Type:
    how = g.byte()
    if how >= (64 if g.result is ir.PTR else 216) and g.strategy.has("pointer"):
        return ir.PTR
    return ir.I1 if 192 <= how < 216 else g.any_type()


def _incoming(g: Generator, phi: ir.Phi, siblings: list[ir.Phi], is_back: bool) -> ir.Value:
    how, type = g.byte(), phi.type
    if is_back and how >= 150:  # itself, or a swap with another phi of its block
        seen = g.values[type]
        return g.pick([other for other in siblings if other in seen] or [g.leaf(type)])
    if how >= 254 and type is not ir.PTR:
        return ir.undef(type) if g.chance(g.strategy.undef) else ir.poison(type)
    if how >= 200:
        return g.constant(type)
    return gather(g, g.expression(type, how % 3), 1)


class Region:
    def __init__(self, g: Generator, graph: Graph, most_phis: int) -> None:
        self.g, self.graph = g, graph
        self.predecessors: Graph = [[] for _ in graph]
        for node, successors in enumerate(graph):
            for successor in successors:
                self.predecessors[successor].append(node)
        self.blocks = [g.block] + [g.new_block() for _ in graph[1:]]
        self.phis = [self._phis(len(edges), most_phis) for edges in self.predecessors]
        loops = any(successor <= node for node, successors in enumerate(graph) for successor in successors)
        self.trips = 1 + g.below(min(5, max(MAX_TRIPS // g.trips, 1))) if loops else 0
        self.counters: dict[int, ir.Phi] = {
            node: ir.Phi(ir.I8) for node, edges in enumerate(self.predecessors) if loops and len(set(edges)) > 1
        }
        self.counts: dict[int, ir.Value] = {}

    def _phis(self, edges: int, most: int) -> list[ir.Phi]:
        g = self.g
        if edges == 0 or (edges == 1 and not g.chance(0.1)):
            return []
        return [ir.Phi(phi_type(g)) for _ in range(g.pick((1, 1, 2, 0, most, most)) if edges > 1 else 1)]

    def fill(self, body: Callable[[int], None]) -> None:
        g, last = self.g, len(self.graph) - 1
        dominators = _immediate_dominators(self.graph, self.predecessors)
        scopes: list[Scope] = []
        outer_trips = g.trips
        g.trips *= self.trips + 1
        are_alike, previous = g.chance(0.35), g.position
        for node, block in enumerate(self.blocks):
            start = g.position
            if are_alike and node > 1 and self.graph[node] == self.graph[node - 1]:
                g.repeat_from(previous)  # arms that nearly agree, for passes that hoist, sink or merge
                g.left = max(g.left, 3)
            previous = start
            g.next_record()
            if node:
                g.enter(block, scopes[dominators[node]])
                self._start(node)
            if node == last and not self.graph[node]:
                break
            body(node)
            self._finish(node)
            scopes.append(g.scope())
        g.trips = outer_trips

    def _start(self, node: int) -> None:
        g = self.g
        for phi in self.phis[node]:
            g.keep(g.emit(phi))
            if sort_of(phi.type) == "float":
                phi.flags = g.flags("phi")
        if node in self.counters:
            self.counts[node] = g.append(self.counters[node])
        elif self.predecessors[node]:
            self.counts[node] = self.counts[self.predecessors[node][0]]

    def _finish(self, node: int) -> None:
        g, successors = self.g, self.graph[node]
        if not successors:
            if g.chance(0.15):
                g.append(ir.Unreachable())
            else:
                emit_return(g, 1)
            return
        count = self.counts.setdefault(node, ir.const_int(ir.I8, 0))
        may_loop = None
        if min(successors) <= node:
            may_loop = g.append(ir.Compare("ult", count, ir.const_int(ir.I8, self.trips)))
            count = self.counts[node] = g.append(ir.BinaryOp("add", count, ir.const_int(ir.I8, 1)))
        terminator = self._terminator([self.blocks[successor] for successor in successors], may_loop)
        for successor in dict.fromkeys(successors):
            phis = self.phis[successor]
            pairs = [(phi, _incoming(g, phi, phis, successor <= node)) for phi in phis]
            if successor in self.counters:
                pairs.append((self.counters[successor], count))
            for phi, incoming in pairs * successors.count(successor):
                phi.add_incoming(incoming, g.block)
        g.append(terminator)

    def _terminator(self, targets: list[ir.Block], may_loop: ir.Value | None) -> ir.Instruction:
        g = self.g
        if len(targets) == 1:
            return ir.Jump(targets[0])
        if len(targets) > 2:
            return _switch(g, targets, may_loop)
        if may_loop is None:
            return ir.Branch(g.condition(), *(targets if g.byte() < 128 else targets[::-1]))
        if g.chance(0.5):
            may_loop = g.append(ir.Select(may_loop, g.condition(), ir.FALSE))
        return ir.Branch(may_loop, targets[1], targets[0])


def _switch(g: Generator, targets: list[ir.Block], may_loop: ir.Value | None) -> ir.Switch:
    type = g.scalar("int", low=len(targets).bit_length()) or ir.I8
    size = 1 << width_of(type)
    tested = g.expression(type, g.below(3))
    if g.chance(0.35):
        tested = g.binary("and", tested, (1 << (len(targets) - 1).bit_length()) - 1)
    number, stride = constants.any_integer(g, type) if g.chance(0.4) else 0, g.pick((1, 1, 1, 2, 4, 0))
    numbers: list[int] = []
    for _ in targets:
        while number % size in numbers:
            number += 1
        numbers.append(number % size)
        number = number + stride if stride else constants.any_integer(g, type)
    g.numbers += numbers[:2]
    *cases, no_case = [ir.const_int(type, number) for number in numbers]
    if may_loop is not None:
        tested = g.append(ir.Select(may_loop, tested, no_case))
    return ir.Switch(tested, targets[0], zip(cases, targets[1:], strict=True))


def region(g: Generator, graph: Graph, finish: Callable[[int], object] | None = None) -> None:
    """Append a graph whose last block has no successors. `finish(node)` adds to a block after its statements."""
    if g.nesting >= MAX_NESTING:
        return

    def body(node: int) -> None:
        if node:
            g.statements(1 if len(graph) > 4 else 2)
        if finish:
            finish(node)

    Region(g, graph, 3 * g.strategy.pressure).fill(body)


def with_back_edge(g: Generator, graph: Graph) -> Graph:
    """The same graph between a new first and last block, and one more edge, from any block back to any."""
    inner = [[successor + 1 for successor in successors] for successors in graph]
    inner[-1] = [len(graph) + 1]
    source = len(graph) - 1 - g.below(len(graph)) * g.chance(0.3)
    inner[source].append(1 + g.below(source + 1))
    return [[1], *inner, []]


DIAMOND: Graph = [[1, 2], [3], [3], []]
TRIANGLE: Graph = [[1, 2], [2], []]


def add_diamond(g: Generator) -> None:
    region(g, DIAMOND)


def add_triangle(g: Generator) -> None:
    region(g, TRIANGLE)


def add_guard(g: Generator) -> None:
    """An early exit, so that a condition dominates all that follows."""
    region(g, [[1, 2], [], []])


def add_ladder(g: Generator) -> None:
    """Conditions in a row with a common destination, as `&&` and `else if` give."""
    region(g, g.pick(([[1, 3], [2, 3], [3], []], [[1, 2], [2, 3], [3], []], [[1, 2], [3, 4], [3, 4], [4], []])))


def add_switch(g: Generator) -> None:
    arms = 1 + g.below(4)
    targets = [*range(1, arms + 1), *(1 + g.below(arms + 1) for _ in range(2 + g.below(2)))]
    falls = [[arm + 1 if g.chance(0.2) else arms + 1] for arm in range(1, arms + 1)]
    if arms > 1 and g.chance(0.2):
        falls[0] = []
    region(g, [targets, *falls, []])


def add_graph(g: Generator) -> None:
    """Any graph at all."""
    last = 2 + g.below(5)
    graph: Graph = [[] for _ in range(last + 1)]
    unreachable = 1 + g.below(last - 1) if g.chance(0.15) else None
    reachable = [0]
    for node in range(1, last + 1):
        if node != unreachable:
            graph[reachable[-1] if g.byte() < 128 else g.pick(reachable)].append(node)
            reachable.append(node)
    for node, successors in enumerate(graph[:-1]):
        if not successors and not g.chance(0.12):
            successors.append(g.pick([later for later in reachable if later > node]))
        for _ in range(g.pick((0, 1, 1, 1, 0, 2)) if successors else 0):
            targets = [other for other in reachable[1:] if other > node or node != unreachable]
            successors.append(g.pick(targets))
    region(g, graph)
