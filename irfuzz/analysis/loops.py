"""Natural loops: the cycles that can only be entered through their header."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from irfuzz import ir


@dataclass(eq=False)
class Loop:
    """`block in loop` counts inner loops too. `parent` is the loop around it, and `info` its `LoopInfo`.

    `span` is where its blocks stand in the function's reverse postorder; the header is first.
    """

    header: ir.Block
    span: range
    parent: Loop | None
    info: LoopInfo

    def __contains__(self, block: ir.Block) -> bool:
        return self.info.position.get(block, -1) in self.span

    @property
    def blocks(self) -> list[ir.Block]:
        return self.info.order[self.span.start : self.span.stop]

    @property
    def latches(self) -> list[ir.Block]:
        """The sources of the back edges, one entry per edge."""
        return [block for block in self.header.predecessors if block in self]

    @property
    def entering_blocks(self) -> list[ir.Block]:
        """The header's other predecessors, one entry per edge."""
        return [block for block in self.header.predecessors if block not in self]

    @property
    def preheader(self) -> ir.Block | None:
        """The only entering block, if it ends in a jump. `insert_preheaders` makes them."""
        first, *others = self.entering_blocks
        return first if not others and isinstance(first.terminator, ir.Jump) else None

    def exits(self) -> Iterator[tuple[ir.Block, ir.Block]]:
        """The edges that leave the loop, each as its source and target."""
        return ((block, target) for block in self.blocks for target in block.successors if target not in self)

    def __repr__(self) -> str:
        return f"<Loop {self.header.describe()}>"


class LoopInfo:
    """A snapshot of the CFG. `loops` has each loop before those inside it. An irreducible cycle is not a loop."""

    def __init__(self, function: ir.Function) -> None:
        self.tree = ir.DominatorTree(function)
        self.order = ir.reverse_postorder(function)
        self.position = {block: position for position, block in enumerate(self.order)}
        enclosing = ir.enclosing_headers(function)
        sizes = dict.fromkeys(self.order, 1)
        side_entered: set[ir.Block] = set()
        for block in reversed(self.order):
            if header := enclosing.get(block):
                sizes[header] += sizes[block]
                if not self.tree.dominates(header, block):
                    side_entered.add(header)
        self.loops: list[Loop] = []
        self._innermost: dict[ir.Block, Loop | None] = {}
        for block, position in self.position.items():
            loop = self._innermost[enclosing[block]] if block in enclosing else None
            if block not in side_entered and (sizes[block] > 1 or block in block.successors):
                loop = Loop(block, range(position, position + sizes[block]), loop, self)
                self.loops.append(loop)
            self._innermost[block] = loop

    def innermost(self, block: ir.Block) -> Loop | None:
        return self._innermost.get(block)
