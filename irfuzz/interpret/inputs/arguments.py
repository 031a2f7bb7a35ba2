"""Values for a function's arguments, on every lane: sampled, or running through all combinations."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs import objects, samples
from irfuzz.interpret.values.integers import into_range
from irfuzz.interpret.values.lanes import (
    Array,
    Datum,
    Lanes,
    build,
    element_count,
    is_aggregate,
    member_types,
    stack,
    widths_for,
)

MAX_ARGUMENT_OBJECTS = 8
_COUNTLESS = 1 << 40


@lru_cache(1 << 14)
def census(layout: ir.DataLayout, types: tuple[ir.Type, ...], plain: bool) -> tuple[int, int]:
    """How many pointers the types hold, and how many values they have together, poison included unless `plain`."""
    pointers, values = 0, 1
    for type in types:
        if is_aggregate(type):
            own_pointers, own_values = census(layout, tuple(member_types(type)), plain)
        else:
            count, width = element_count(type) or 1, widths_for(layout)[type].width
            own_pointers = count * isinstance(type.scalar, ir.PointerType)
            own_values = ((1 << width) + (not plain)) ** count if width * count < 40 else _COUNTLESS
        pointers, values = pointers + own_pointers, min(values * own_values, _COUNTLESS)
    return pointers, values


class ArgumentDrawer:
    def __init__(
        self,
        layout: ir.DataLayout,
        sampling: samples.Sampling,
        constants: samples.Constants,
        slots: tuple[objects.Slot, ...],
        exhaustive: bool,
    ) -> None:
        self._widths, self._sampling, self._constants = widths_for(layout), sampling, constants
        self._slots, self._exhaustive = slots, exhaustive
        self._rows = self._pointers = 0
        self._period = self._alignment = 1

    def draw(self, arg: ir.Argument, seeds: Array) -> Datum:
        """Few lanes are spent on values that the argument's own attributes rule out."""
        attributes = arg.attributes
        self._alignment = int(str(attributes["align"])) if "align" in attributes else 1
        value = build(arg.type, self._leaf)
        if not attributes or self._exhaustive or not isinstance(value, Lanes):
            return value
        bits = value.bits
        if "range" in attributes:
            bits = np.where(seeds & 7 == 0, bits, into_range(self._widths[arg.type], bits, str(attributes["range"])))
        return Lanes(bits, None if "noundef" in attributes else value.poison, origin=value.origin)

    def _leaf(self, type: ir.Type) -> Lanes:
        w, count, sampling = self._widths[type], element_count(type), self._sampling
        if isinstance(type.scalar, ir.PointerType):
            return stack([self._pointer(w.width) for _ in range(count)]) if count else self._pointer(w.width)
        if self._exhaustive:
            made = samples.enumerate_row(sampling.lanes, self._period, w.width, count, not sampling.plain)
            self._period *= ((1 << w.width) + (not sampling.plain)) ** (count or 1)
        else:
            made = samples.sample(sampling, self._constants, type.scalar, w, self._rows, count)
            self._rows += count or 1
        return made

    def _pointer(self, width: int) -> Lanes:
        own, self._pointers = self._pointers % MAX_ARGUMENT_OBJECTS, self._pointers + 1
        return objects.sample_pointer(self._sampling, self._slots, own, width, self._alignment)
