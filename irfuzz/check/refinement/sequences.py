"""Comparing the effects of two runs as sequences, where some accesses need not keep their place in them.

Between two other effects, monotonic accesses may be merged and may pass each other. A volatile block operation may be
split into any volatile accesses.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.effects import Effects, Event, Order
from irfuzz.interpret.values.lanes import NO, Array, by_lane, some

_STRONG = Order.ACQUIRE | Order.RELEASE | Order.VOLATILE


class Sequence(NamedTuple):
    """`count` is each lane's number of events, and `fences` what follows the last."""

    events: list[Event]
    count: Array
    fences: Array

    def at_same_positions(self, other: Sequence) -> Iterator[tuple[Event, Event, Array]]:
        at_position: dict[int, list[Event]] = defaultdict(list)
        for event in other.events:
            for position in set(event.position[event.mask].tolist()):
                at_position[position].append(event)
        for event in self.events:
            positions = set(event.position[event.mask].tolist())
            for theirs in {id(each): each for position in positions for each in at_position[position]}.values():
                if some(lanes := event.mask & theirs.mask & (event.position == theirs.position)):
                    yield event, theirs, lanes


def whole(effects: Effects) -> Sequence:
    return Sequence(effects.events, effects.count, effects.fences)


def is_monotonic(event: Event) -> bool:
    return Order.ATOMIC in event.order and not event.order & _STRONG


def parted(effects: Effects, blocks: Array) -> tuple[Sequence, Sequence]:
    """The events that keep their place, and the monotonic ones. Volatile ones on `blocks` are left out."""
    fixed, loose = [], []
    count, loose_count, fences = (np.zeros_like(each) for each in (effects.count, effects.count, effects.fences))
    for event in effects.events:
        fences = fences | event.fences * event.mask
        placed = replace(event, position=count, fences=fences)
        if is_monotonic(event):
            loose.append(placed)
            loose_count = loose_count + event.mask
            continue
        placed.mask = event.mask & ~blocks if Order.VOLATILE in event.order else event.mask
        fixed.append(placed)
        count, fences = count + placed.mask, fences * ~placed.mask
    return Sequence(fixed, count, fences | effects.fences), Sequence(loose, loose_count, fences)


def unmatched(source: Sequence, target: Sequence) -> Array:
    """Where the target's monotonic accesses are not what merging the source's could give."""
    kept: dict[int, Array] = defaultdict(lambda: NO)
    for mine, theirs, lanes in source.at_same_positions(target):
        if mine.name != theirs.name or mine.order & ~theirs.order:
            continue
        lanes = lanes & (mine.values[0][1].bits == theirs.values[0][1].bits) & (mine.fences == theirs.fences)
        if mine.access in theirs.access or mine.access is ir.Effect.READS:
            kept[id(mine)] = kept[id(mine)] | lanes
        (seen,), (left,) = (each.windows.values() for each in (mine, theirs))
        if theirs.access in mine.access and seen.cells.shape == left.cells.shape:
            kept[id(theirs)] = kept[id(theirs)] | (lanes & ~by_lane(seen.cells != left.cells))
    wrong = target.count > source.count
    needed = [
        event for event in source.events if not isinstance(event.instruction, ir.Load) or event.instruction.is_used
    ]
    for event in (*needed, *target.events):
        wrong = wrong | (event.mask & ~kept[id(event)])
    return wrong & (source.count != 0)  # a plain access may become atomic


def volatile_lanes(effects: Effects) -> Array:
    found = effects.volatile_blocks
    for event in effects.events:
        if Order.VOLATILE in event.order:
            found = found | event.mask
    return found
