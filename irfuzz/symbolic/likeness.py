"""A first guess at which of the target's picks each of the source's stands for.

A pass leaves most values as they were, though it may compute them in another way. So two picks are alike if the
values that they go into are, and values are told by what they are on samples where every use of an argument agrees.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from irfuzz.interpret.values.lanes import Array
from irfuzz.symbolic.graph import Node, evaluate

_WEIGHT_OF_ORDER = 0.02


def _mark(node: Node, values: Array) -> object:
    """A truth value has the mark of its negation."""
    if values.dtype == object:
        return tuple(values.tolist())
    if (values == values[0]).all():
        return node.op, node.width
    return node.width, (values ^ values[0] if node.width == 1 else values).tobytes()


def _surroundings(nodes: Sequence[Node], picks: Sequence[Node], values: Mapping[Node, Array]) -> dict[object, int]:
    """For each mark, the set of picks that go into a value with it, as bits."""
    under: dict[Node, int] = {pick: 1 << index for index, pick in enumerate(picks)}
    found: dict[object, int] = defaultdict(int)
    for node in nodes:
        inner = 0
        for arg in node.args:
            inner |= under.get(arg, 0)
        if inner:
            under[node] = inner
            found[_mark(node, values[node])] |= inner
    return found


def _table(sets: list[int], count: int) -> Array:
    packed = np.frombuffer(b"".join([each.to_bytes(count // 8 + 1, "little") for each in sets]), np.uint8)
    return np.unpackbits(packed.reshape(len(sets), count // 8 + 1), 1, count, "little").astype(np.float32)


def likeliest(
    nodes: Sequence[Node], mine: Mapping[Node, Sequence[Node]], theirs: Sequence[Node], agreeing: dict[Node, Array]
) -> dict[Node, Node]:
    """For those of `mine` that have any of `theirs` among their options. `agreeing` has samples of all variables."""
    evaluate([node for node in nodes if node not in agreeing], agreeing)
    ours, others = _surroundings(nodes, list(mine), agreeing), _surroundings(nodes, theirs, agreeing)
    marks = [*ours.keys() | others.keys()]
    left = _table([ours.get(mark, 0) for mark in marks], len(mine))
    right = _table([others.get(mark, 0) for mark in marks], len(theirs))
    shared = left.T @ right
    likeness = shared / (left.sum(0)[:, None] + right.sum(0) - shared + 1)
    # Most code also keeps its order.
    places = [np.arange(count) / count for count in likeness.shape]
    likeness -= _WEIGHT_OF_ORDER * np.abs(places[0][:, None] - places[1])
    columns = {pick: index for index, pick in enumerate(theirs)}
    guessed: dict[Node, Node] = {}
    taken: dict[bytes, set[Node]] = defaultdict(set)
    for row, (pick, options) in enumerate(mine.items()):
        # Picks with the same surroundings, such as the two in `add x, x`, follow different ones if they can.
        used = taken[left[:, row].tobytes()]
        if scores := {
            each: likeness[row, columns[each]] - _WEIGHT_OF_ORDER * (each in used)
            for each in options
            if each in columns
        }:
            guessed[pick] = max(scores, key=scores.__getitem__)
            used.add(guessed[pick])
    return guessed
