"""Block order, cycles and dominators. Nothing here recurses, and all of it is near-linear."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irfuzz.ir.block import Block
    from irfuzz.ir.module import Function


class _Search:
    """A depth-first search from the entry. Blocks go by their preorder number, so ancestors are smaller."""

    def __init__(self, function: Function) -> None:
        entry = function.entry
        self.blocks = blocks = [entry]
        self.parent = parent = [0]
        self.predecessors: list[list[int]] = [[]]
        self.postorder: list[int] = []
        self.latches: dict[int, list[int]] = {}  # the sources of the back edges to each block
        self.end: dict[int, int] = {}  # the descendants of n are range(n, end[n])
        number, predecessors, end = {entry: 0}, self.predecessors, self.end
        stack = [(0, reversed(entry.successors))]
        while stack:
            current, successors = stack[-1]
            for successor in successors:
                seen = number.get(successor)
                if seen is None:
                    number[successor] = len(blocks)
                    stack.append((len(blocks), reversed(successor.successors)))
                    blocks.append(successor)
                    parent.append(current)
                    predecessors.append([current])
                    break
                predecessors[seen].append(current)
                if seen not in end:
                    self.latches.setdefault(seen, []).append(current)
            else:
                stack.pop()
                end[current] = len(blocks)
                self.postorder.append(current)

    def enclosing_headers(self) -> dict[int, int]:
        """Havlak's algorithm: collapse each cycle into its header, innermost first."""
        enclosing: dict[int, int] = {}
        collapsed = list(range(len(self.blocks)))
        side_entries: dict[int, set[int]] = {}
        for header in sorted(self.latches, reverse=True):
            pending = list(self.latches[header])
            while pending:
                member = pending.pop()
                while collapsed[member] != member:
                    collapsed[member] = collapsed[collapsed[member]]
                    member = collapsed[member]
                if not header <= member < self.end[header]:
                    side_entries.setdefault(header, set()).add(member)
                elif member != header:
                    enclosing[member] = collapsed[member] = header
                    pending += self.predecessors[member]
                    pending += side_entries.pop(member, ())
        return enclosing

    def immediate_dominators(self) -> list[int]:
        """Lengauer and Tarjan's algorithm, with path compression."""
        count = len(self.blocks)
        semi, best, ancestor = list(range(count)), list(range(count)), list(self.parent)
        idom = [0] * count
        waiting: list[list[int]] = [[] for _ in range(count)]

        def lowest_on_path(node: int, done_above: int) -> int:
            if node <= done_above:
                return node
            path = [node]
            while ancestor[path[-1]] > done_above:
                path.append(ancestor[path[-1]])
            above = path.pop()
            for below in reversed(path):
                if semi[best[above]] < semi[best[below]]:
                    best[below] = best[above]
                ancestor[below], above = ancestor[above], below
            return best[node]

        for node in range(count - 1, 0, -1):
            for dominated in waiting[node]:
                lowest = lowest_on_path(dominated, node)
                idom[dominated] = lowest if semi[lowest] < node else node
            semi[node] = min([semi[lowest_on_path(source, node)] for source in self.predecessors[node]])
            waiting[semi[node]].append(node)
        for node in range(1, count):
            if idom[node] != semi[node]:
                idom[node] = idom[idom[node]] if semi[node] else 0
        return idom


def reverse_postorder(function: Function) -> list[Block]:
    """The reachable blocks. Only back edges lead backwards, and a cycle's blocks stand together, before its exits."""
    if not function.entry.successors:
        return [function.entry]
    search = _Search(function)
    if not search.latches:
        return [search.blocks[node] for node in reversed(search.postorder)]
    enclosing = search.enclosing_headers()
    members: dict[int | None, list[int]] = {}
    for node in search.postorder:
        members.setdefault(enclosing.get(node), []).append(node)
    order, stack = [], members[None]
    while stack:
        node = stack.pop()
        order.append(search.blocks[node])
        stack += members.get(node, ())
    return order


def back_edges(order: list[Block]) -> list[tuple[Block, Block]]:
    """The edges that close a cycle, given the blocks in `reverse_postorder`."""
    ranks = {block: rank for rank, block in enumerate(order)}
    return [(block, after) for block in order for after in block.successors if ranks[after] <= ranks[block]]


def enclosing_headers(function: Function) -> dict[Block, Block]:
    """For each block, the header of the innermost cycle around it, not counting a cycle that it heads itself."""
    search = _Search(function)
    return {search.blocks[node]: search.blocks[header] for node, header in search.enclosing_headers().items()}


class DominatorTree:
    """A snapshot of the CFG. `idom` and `children` hold the reachable blocks, each after its dominators."""

    def __init__(self, function: Function) -> None:
        search = _Search(function)
        blocks, idom = search.blocks, search.immediate_dominators()
        self.idom: dict[Block, Block | None] = {blocks[0]: None}
        self.children: dict[Block, list[Block]] = {block: [] for block in blocks}
        size = [1] * len(blocks)
        for node in range(len(blocks) - 1, 0, -1):
            size[idom[node]] += size[node]
        # Each subtree gets one interval of numbers; `free` is where a block's next child starts.
        self._span = {blocks[0]: range(len(blocks))}
        free = [1] * len(blocks)
        for node in range(1, len(blocks)):
            block, above = blocks[node], idom[node]
            self.idom[block] = blocks[above]
            self.children[blocks[above]].append(block)
            self._span[block] = range(free[above], free[above] + size[node])
            free[node] = free[above] + 1
            free[above] += size[node]

    def is_reachable(self, block: Block) -> bool:
        return block in self._span

    def dominates(self, a: Block, b: Block) -> bool:
        """Whether every path to `b` goes through `a`. As in LLVM, anything dominates an unreachable block."""
        below = self._span.get(b)
        return below is None or below.start in self._span.get(a, ())

    def strictly_dominates(self, a: Block, b: Block) -> bool:
        return a is not b and self.dominates(a, b)

    @cached_property
    def frontiers(self) -> dict[Block, list[Block]]:
        """For each reachable block, the joins where its dominance ends."""
        found: dict[Block, list[Block]] = {block: [] for block in self.idom}
        for join, stop in self.idom.items():
            for source in filter(self.is_reachable, join.predecessors):
                runner: Block | None = source
                while runner is not None and runner is not stop and join not in found[runner][-1:]:
                    found[runner].append(join)
                    runner = self.idom[runner]
        return found
