"""Pointers that chance would never give: a symbol's address, or another object's with their own provenance."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.objects import DEFAULT_CAPACITY, Slot
from irfuzz.interpret.inputs.survey import Survey
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.lanes import U64, Array, Datum, Lanes, merge


def located_symbols(survey: Survey, layout: ir.DataLayout) -> dict[str, tuple[int, int]]:
    """The address and number of each symbol that an argument may be, objects aside."""
    shared = {symbol.describe(): survey.shared[symbol.name] for symbol in survey.given_symbols}
    return {name: (survey.address_map.address(*found), found[0]) for name, found in shared.items()}


def with_symbols_in_memory(
    layout: ir.DataLayout, survey: Survey, image: Array, slots: Sequence[Slot], seeds: Array
) -> Array:
    """A copy in which, on some lanes, half of the pointers are to one of the symbols."""
    symbols, size = np.array([*located_symbols(survey, layout).values()], U64), layout.store_size(ir.PTR)
    draw = noise.mix(seeds, 299)
    address, number = symbols[(draw >> 16) % len(symbols)].T
    pointer, image = cells.encode(layout, ir.PTR, Lanes(address, origin=number), False), image.copy()
    for slot in slots:
        for row in range(slot.row, slot.row + min(slot.capacity, DEFAULT_CAPACITY) - size + 1, size):
            chosen = (image[row] >> cells.ORIGIN_SHIFT != 0) & (draw >> U64(row // size % 8) & 1 == 0)
            np.copyto(image[row : row + size], pointer, where=chosen & noise.one_in(4, draw))
    return image


def with_coincidences(
    function: ir.Function, args: list[Datum], survey: Survey, slots: Sequence[Slot], seeds: Array
) -> list[Datum]:
    indices = [arg.index for arg in function.args if isinstance(arg.type, ir.PointerType)]
    symbols = np.array([*located_symbols(survey, function.module.layout).values()], U64)
    changed, owned = list(args), {f"obj{number}" for number in range(len(indices))}
    for index in indices:
        draw, own = noise.mix(seeds, 300 + index), args[index]
        if survey.sees_addresses:
            addresses = [args[other].bits for other in indices if other != index] * 2
            addresses += [np.full_like(seeds, slot.address) for slot in slots if slot.name not in owned]
            if addresses:
                address = np.stack(addresses)[(draw >> 8) % len(addresses), np.arange(len(seeds))]
                strays = noise.one_in(16, draw) & (address != 0) & (own.origin != 0)
                changed[index] = Lanes(np.where(strays, address, own.bits), own.poison, origin=own.origin)
        if len(symbols):
            address, number = symbols[(draw >> 16) % len(symbols)].T
            changed[index] = merge(noise.one_in(8, draw << 8), Lanes(address, origin=number), changed[index])
    return changed
