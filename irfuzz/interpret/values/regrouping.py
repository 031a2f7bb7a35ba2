"""The same bits as elements of another width."""

from __future__ import annotations

import numpy as np

from irfuzz.interpret.values.lanes import Array, Lanes, Width, elements, stack, width_of


def bit_offsets(w: Width, step: int, count: int, big_endian: bool) -> Array:
    offsets = np.array(range(0, step * count, step), w.dtype)[:, None]
    return offsets[::-1] if big_endian else offsets


def _regroup(value: Lanes, old: Width, new: Width, count: int, big_endian: bool) -> Lanes:
    """A vector as `count` elements of another width, where one width divides the other."""
    value = stack([value])
    if new.width >= old.width:
        group = new.width // old.width
        offsets = bit_offsets(new, old.width, group, big_endian)

        def change(part: Array) -> Array:
            grouped = part.reshape(count, group, -1)
            if part.dtype == bool:
                return np.logical_or.reduce(grouped, 1)
            return np.bitwise_or.reduce(new.adopt(grouped) << offsets, 1)
    else:
        group = old.width // new.width
        offsets = bit_offsets(old, new.width, group, big_endian)

        def change(part: Array) -> Array:
            if part.dtype == bool:
                return np.repeat(part, group, 0)
            return new.adopt(part[:, None] >> offsets).reshape(count, -1)

    return Lanes(value.bits, value.poison, value.loose, value.undef).map(change)


def recast(value: Lanes, old: Width, new: Width, count: int | None, big_endian: bool) -> Lanes:
    """The same bits as `count` elements of the new width, or as a scalar. Poison spreads to what it overlaps."""
    total = new.width * (count or 1)
    if max(old.width, new.width) % min(old.width, new.width):
        unit = width_of(int(np.gcd(old.width, new.width)))
        value, old = _regroup(value, old, unit, total // unit.width, big_endian), unit
    result = _regroup(value, old, new, count or 1, big_endian)
    return elements(result, 0) if count is None else result
