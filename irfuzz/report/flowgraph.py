"""A layered drawing of a control-flow graph, as coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from irfuzz import ir

MOST_BLOCKS = 40
NODE_HEIGHT = 28
_ROW, _GAP, _CHARACTER, _MARGIN, _LANE = 62, 26, 7.4, 12, 14
_LONGEST_LABEL = 18


@dataclass(slots=True)
class Node:
    """`x` is the centre and `y` the top."""

    label: str
    width: float
    taken: bool = False
    x: float = 0
    y: float = 0


@dataclass(frozen=True, slots=True)
class Edge:
    path: str
    taken: bool


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    nodes: list[Node]
    edges: list[Edge]


def block_names(function: ir.Function) -> dict[ir.Block, str]:
    names = ir.local_names(function)
    return {block: names[block].removeprefix("%") for block in function.blocks}


def draw(function: ir.Function, path: Sequence[str] = ()) -> Drawing | None:
    """The graph with the blocks and edges of `path` marked, or None if it has no choice or too many blocks to read."""
    if len(function.blocks) > MOST_BLOCKS or all(len(block.successors) < 2 for block in function.blocks):
        return None
    names, layer = block_names(function), _layers(function)
    rows: list[list[Node]] = [[] for _ in range(max(layer.values()) + 1)]
    nodes: dict[ir.Block, Node] = {}
    for block in layer:
        label = names[block] if len(names[block]) <= _LONGEST_LABEL else names[block][: _LONGEST_LABEL - 1] + "…"
        nodes[block] = Node(label, max(56, len(label) * _CHARACTER + 20), names[block] in path)
        rows[layer[block]].append(nodes[block])
    pairs = [(block, successor) for block in layer for successor in dict.fromkeys(block.successors)]
    # A long edge gets a place of its own in each row that it crosses, so that it passes no block.
    bends: dict[tuple[ir.Block, ir.Block], list[Node]] = {}
    for start, end in pairs:
        crossed = range(layer[start] + 1, layer[end])
        bends[start, end] = [Node("", 0) for _ in crossed]
        for row, bend in zip(crossed, bends[start, end], strict=True):
            rows[row].insert(0, bend)
    right = _place(rows)
    walked, edges = set(pairwise(path)), []
    for start, end in pairs:
        if layer[end] > layer[start]:
            curve = _downward([nodes[start], *bends[start, end], nodes[end]])
        else:
            right += _LANE
            curve = _upward(nodes[start], nodes[end], right)
        edges.append(Edge(curve, (names[start], names[end]) in walked))
    edges.sort(key=lambda edge: edge.taken)
    return Drawing(right + _MARGIN, len(rows) * _ROW + _MARGIN - 8, list(nodes.values()), edges)


def _layers(function: ir.Function) -> dict[ir.Block, int]:
    """Each block lies below all its predecessors, back edges aside."""
    layer: dict[ir.Block, int] = {}
    for block in dict.fromkeys([*ir.reverse_postorder(function), *function.blocks]):
        layer[block] = max((layer[before] + 1 for before in block.predecessors if before in layer), default=0)
    return layer


def _place(rows: list[list[Node]]) -> float:
    """Centre each row, and return the right edge of the widest."""
    widths = [sum(node.width + _GAP for node in row) - _GAP for row in rows]
    for number, (row, width) in enumerate(zip(rows, widths, strict=True)):
        left = _MARGIN + (max(widths) - width) / 2
        for node in row:
            node.x, node.y = left + node.width / 2, _MARGIN + number * _ROW
            left += node.width + _GAP
    return _MARGIN + max(widths)


def _downward(stops: list[Node]) -> str:
    curve = f"M{stops[0].x:.0f} {stops[0].y + NODE_HEIGHT:.0f}"
    for above, below in pairwise(stops):
        middle = (above.y + NODE_HEIGHT + below.y) / 2 - 3
        x = below.x + max(-1, min(1, above.x - below.x)) * min(8, below.width)
        curve += f"C{above.x:.0f} {middle:.0f} {x:.0f} {middle:.0f} {x:.0f} {below.y - 6:.0f}"
        curve += f"V{below.y + (0 if below.label else NODE_HEIGHT):.0f}"
    return curve


def _upward(start: Node, end: Node, lane: float) -> str:
    """Out below one block, up a lane to the right of all, and in above the other."""
    out_x, in_x = start.x + start.width / 2 - 10, end.x + end.width / 2 - 10
    low, high = start.y + NODE_HEIGHT + 10, end.y - 14
    return (
        f"M{out_x:.0f} {low - 10:.0f}v5q0 5 5 5H{lane - 5:.0f}q5 0 5 -5V{high + 5:.0f}q0 -5 -5 -5"
        f"H{in_x + 5:.0f}q-5 0 -5 5V{end.y:.0f}"
    )
