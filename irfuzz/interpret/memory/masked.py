"""The masked loads, stores, gathers and scatters that the vectorizers emit, element by element."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import attributes, pointers
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Datum, Lanes, Unsupported, elements, merge, stack


def _elements(
    m: Machine, type: ir.Type, address: Lanes, mask: Lanes, alignment: list[Lanes]
) -> Iterator[tuple[int, Lanes, Array]]:
    """Each element's index and pointer, and the lanes that access it."""
    if m.widths[type].width % 8:
        raise Unsupported(f"a masked access to {type}")
    m.require_known(mask, "the mask")
    if alignment:  # an argument before LLVM 22, and an attribute since
        address = attributes.constrain(m, ir.PTR, address, [{"align": str(alignment[0].bits or 1)}], "the pointer")
    size = cells.size_of(m.layout, type.scalar)
    for index, enabled in enumerate(mask.bits):
        pointer = elements(address, index) if address.bits.ndim == 2 else pointers.advanced(address, index * size)
        yield index, pointer, enabled.astype(bool)


def _load(m: Machine, call: ir.Call, address: Lanes, *rest: Lanes) -> Datum:
    *alignment, mask, otherwise = rest
    scalar, size = call.type.scalar, cells.size_of(m.layout, call.type.scalar)
    loaded = [
        accesses.interpret_cells(m, scalar, m.memory.read(pointer, size, 1, enabled))
        for _, pointer, enabled in _elements(m, call.type, address, mask, alignment)
    ]
    return merge(mask.bits.astype(bool), stack(loaded), otherwise)


def _store(m: Machine, call: ir.Call, value: Lanes, address: Lanes, *rest: Lanes) -> None:
    type, (*alignment, mask) = call.operands[0].type, rest
    for index, pointer, enabled in _elements(m, type, address, mask, alignment):
        accesses.store(m, type.scalar, elements(value, index), pointer, 1, enabled)


MODELS: dict[str, Model] = {
    **dict.fromkeys(("llvm.masked.load", "llvm.masked.gather"), _load),
    **dict.fromkeys(("llvm.masked.store", "llvm.masked.scatter"), _store),
}
