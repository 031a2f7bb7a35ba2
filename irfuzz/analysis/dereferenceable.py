"""Whether memory can be read without trapping."""

from __future__ import annotations

from typing import NamedTuple

from irfuzz import ir
from irfuzz.analysis.alias import DEEPEST_LOOKUP, constant_offset, fixed_size
from irfuzz.analysis.promises import promised


class _Extent(NamedTuple):
    size: int
    align: int


_NOTHING = _Extent(0, 1)


def is_dereferenceable(pointer: ir.Value, size: int, align: int, function: ir.Function) -> bool:
    """Whether the pointer has that alignment and `size` bytes behind it, wherever in `function` it can be used.

    It knows allocas, globals, `byval` and `dereferenceable`, and constant steps forward from them. The bytes may be
    read-only, and outside an alloca's lifetime markers they are poison.
    """
    return dereferenceable_base(pointer, size, align, function) is not None


def dereferenceable_base(pointer: ir.Value, size: int, align: int, function: ir.Function) -> ir.Value | None:
    """The object by which `is_dereferenceable` holds, or None."""
    layout, offset = function.module.layout, 0
    for _ in range(DEEPEST_LOOKUP):
        if (step := _step_forward(pointer, layout)) is None:
            break
        pointer, offset = step[0], offset + step[1]
    extent = _extent(pointer, function)
    fits = extent.size > 0 and offset + size <= extent.size
    return pointer if fits and extent.align % align == 0 and offset % align == 0 else None


def _step_forward(pointer: ir.Value, layout: ir.DataLayout) -> tuple[ir.Value, int] | None:
    """A getelementptr's base and offset. Going forward within an object, it breaks none of its flags."""
    if not isinstance(pointer.type, ir.PointerType):
        return None
    match pointer:
        case ir.GetElementPtr(source_type=type) | ir.ConstantExpr(opcode="getelementptr", detail=ir.Type() as type):
            base, *indices = pointer.operands
            limit = 1 << layout.index_width(pointer.type) - 1
            if all(isinstance(index, ir.ConstantInt) and 0 <= index.signed < limit for index in indices):
                offset = constant_offset(type, indices, layout)
                return None if offset is None else (base, offset)
    return None


def _extent(base: ir.Value, function: ir.Function) -> _Extent:
    layout = function.module.layout
    if isinstance(base, ir.Alloca):
        count = ir.int_value(base.operands[0]) if base.operands else 1
        return _object(base.allocated_type, base.align, layout, count) if count and _lasts(base) else _NOTHING
    if isinstance(base, ir.GlobalVariable):
        return _NOTHING if base.linkage == "extern_weak" else _object(base.value_type, base.align, layout)
    attributes = promised(base)
    align = int(str(attributes.get("align", 1)))
    if isinstance(copied := attributes.get("byval"), ir.Type):
        return _object(copied, align, layout)
    size = int(str(attributes.get("dereferenceable", 0)))
    if "nonnull" in attributes and "noundef" in attributes:
        size = max(size, int(str(attributes.get("dereferenceable_or_null", 0))))
    return _Extent(size, align) if size and not _may_free(function) else _NOTHING


def _object(type: ir.Type, align: int | None, layout: ir.DataLayout, count: int = 1) -> _Extent:
    if not (size := fixed_size(type, layout)):
        return _NOTHING
    return _Extent((count - 1) * layout.alloc_size(type) + size, align or layout.alignment(type))


def _lasts(slot: ir.Alloca) -> bool:
    """Whether it is made before any `llvm.stacksave`, so that no `llvm.stackrestore` frees it."""
    inst: ir.Instruction | None = slot
    while inst and not (isinstance(inst, ir.Call) and inst.callee.name.startswith("llvm.stacksave")):
        inst = inst.previous
    return inst is None and slot.block is slot.function.entry


def _may_free(function: ir.Function) -> bool:
    """Whether it may free an object, or let another thread do so. `dereferenceable` holds only until then."""
    for inst in function.instructions():
        if isinstance(inst, ir.Call):
            if inst.may_write_memory and not inst.intrinsic and not all(map(inst.has_attribute, ("nofree", "nosync"))):
                return True
        elif isinstance(inst, ir.MemoryAccess) and inst.ordering not in (None, "unordered", "monotonic"):
            return True
    return False
