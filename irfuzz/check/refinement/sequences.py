"""Comparing the effects of two runs as sequences, where some accesses need not keep their place in them.

Between two other effects, monotonic accesses may be merged and may pass each other. Atomic accesses of any order may be
merged if they follow each other at one address. A volatile block operation may be split into any volatile accesses.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.effects import Effects, Event, Order
from irfuzz.interpret.values.lanes import NO, Array, by_lane, either, some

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


def _adjoining(events: list[Event]) -> list[Array]:
    """For each event, the lanes on which it and the one before are atomic accesses to the same bytes."""
    found = []
    latest: dict[str, tuple[Array, Array]] = {}  # by size: the position after the last access, and its address
    for event in events:
        if Order.ATOMIC not in event.order or Order.VOLATILE in event.order:
            found.append(NO)
            continue
        address, (after, before) = event.values[0][1].bits, latest.get(event.name, (-1, 0))
        position = event.position.astype(np.int64)
        found.append(event.mask & (position == after) & (address == before) & (event.fences == 0))
        latest[event.name] = np.where(event.mask, position + 1, after), np.where(event.mask, address, before)
    return found


def merged(effects: Effects) -> tuple[Sequence, Sequence]:
    """With the last of each run of atomic accesses to the same bytes standing for all, in all of their orders.

    And the writes that it stands for, at its position.
    """
    joins, is_last, joined = _adjoining(effects.events), [], NO
    for event, lanes in zip(reversed(effects.events), reversed(joins), strict=True):
        is_last.append(event.mask & ~joined)
        joined = np.where(event.mask, lanes, joined)
    events, absorbed, count, fences, stored = [], [], np.zeros_like(effects.count), effects.fences, NO
    orders = np.zeros(len(count), int)
    for event, lanes, last in zip(effects.events, joins, reversed(is_last), strict=True):
        # There is nothing to acquire from a store of its own thread.
        own = np.where(lanes & stored, int(event.order & ~Order.ACQUIRE), int(event.order))
        orders = np.where(event.mask, orders * lanes | own, orders)
        stored = np.where(event.mask, stored & lanes | (event.access is ir.Effect.WRITES), stored)
        fences = np.where(event.mask & ~lanes, event.fences, fences)
        placed = replace(event, position=count, fences=fences)
        events += [
            replace(placed, mask=last & (orders == each), order=Order(each)) for each in {*orders[last].tolist()}
        ]
        if ir.Effect.WRITES in event.access:
            absorbed.append(replace(placed, mask=event.mask & ~last))
        count = count + last
    return Sequence(events, count, effects.fences), Sequence(absorbed, count, effects.fences)


def _have_same_bytes(mine: Event, theirs: Event) -> Array:
    seen, left = (next(iter(each.windows.values())).cells for each in (mine, theirs))
    return ~by_lane(seen != left) if seen.shape == left.shape else NO


def invented(source: Sequence, target: Sequence) -> Array:
    """Where one of the target's writes has a value that none of the source's has at that position."""
    lacking = {id(event): event.mask for event in target.events}
    for mine, theirs, lanes in source.at_same_positions(target):
        lacking[id(theirs)] = lacking[id(theirs)] & ~(lanes & _have_same_bytes(mine, theirs))
    return reduce(either, lacking.values(), NO)


def unmatched(source: Sequence, target: Sequence) -> Array:
    """Where the target's monotonic accesses are not what merging the source's could give."""
    kept: dict[int, Array] = defaultdict(lambda: NO)
    for mine, theirs, lanes in source.at_same_positions(target):
        if mine.name != theirs.name or mine.order & ~theirs.order:
            continue
        lanes = lanes & (mine.values[0][1].bits == theirs.values[0][1].bits) & (mine.fences == theirs.fences)
        if mine.access in theirs.access or mine.access is ir.Effect.READS:
            kept[id(mine)] = kept[id(mine)] | lanes
        if theirs.access in mine.access:
            kept[id(theirs)] = kept[id(theirs)] | (lanes & _have_same_bytes(mine, theirs))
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
