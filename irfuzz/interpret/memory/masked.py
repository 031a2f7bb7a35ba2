"""The masked loads, stores, gathers and scatters that the vectorizers emit, element by element."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from irfuzz import ir
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import attributes, pointers
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Datum, Lanes, Unsupported, elements, merge, stack


def _elements(
    m: Machine, type: ir.Type, address: Lanes, mask: Lanes, alignment: list[Lanes], packed: bool
) -> Iterator[tuple[int, Lanes, Array]]:
    """Each element's index and pointer, and the lanes that access it. If `packed`, the others take no room."""
    if m.widths[type].width % 8:
        raise Unsupported(f"a masked access to {type}")
    m.require_known(mask, "the mask")
    if alignment:  # an argument before LLVM 22, and an attribute since
        address = attributes.constrain(m, ir.PTR, address, [{"align": str(alignment[0].bits or 1)}], "the pointer")
    size = cells.size_of(m.layout, type.scalar)
    for index, enabled in enumerate(mask.bits):
        yield index, elements(address, index) if address.bits.ndim == 2 else address, enabled.astype(bool)
        if address.bits.ndim < 2:
            address = pointers.advanced(address, enabled * size if packed else size)


def _load(packed: bool, m: Machine, call: ir.Call, address: Lanes, *rest: Lanes) -> Datum:
    *alignment, mask, otherwise = rest
    scalar, size = call.type.scalar, cells.size_of(m.layout, call.type.scalar)
    loaded = [
        accesses.interpret_cells(m, scalar, m.memory.read(pointer, size, 1, enabled))
        for _, pointer, enabled in _elements(m, call.type, address, mask, alignment, packed)
    ]
    return merge(mask.bits.astype(bool), stack(loaded), otherwise)


def _store(packed: bool, m: Machine, call: ir.Call, value: Lanes, address: Lanes, *rest: Lanes) -> None:
    type, (*alignment, mask) = call.operands[0].type, rest
    for index, pointer, enabled in _elements(m, type, address, mask, alignment, packed):
        accesses.store(m, type.scalar, elements(value, index), pointer, 1, enabled)


MODELS: dict[str, Model] = {
    **dict.fromkeys(("llvm.masked.load", "llvm.masked.gather"), partial(_load, False)),
    **dict.fromkeys(("llvm.masked.store", "llvm.masked.scatter"), partial(_store, False)),
    "llvm.masked.expandload": partial(_load, True),
    "llvm.masked.compressstore": partial(_store, True),
}
