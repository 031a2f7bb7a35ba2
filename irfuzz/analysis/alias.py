"""Whether two accesses may touch the same bytes, from base objects and constant offsets."""

from __future__ import annotations

from typing import NamedTuple

from irfuzz import ir

_DEEPEST_LOOKUP = 8  # also ends the cycles that unreachable code may have


class Footprint(NamedTuple):
    """The bytes of an access: `size` of them from `offset` into `base`. None stands for unknown."""

    base: ir.Value
    offset: int | None
    size: int | None


def is_lifetime_marker(value: ir.Value) -> bool:
    return isinstance(value, ir.Call) and value.intrinsic is not None and value.intrinsic.name.startswith("lifetime.")


def accessed_type(access: ir.Load | ir.Store | ir.AtomicRMW | ir.CmpXchg) -> ir.Type:
    return access.type if isinstance(access, ir.Load) else access.value.type


def alignment(access: ir.Load | ir.Store | ir.AtomicRMW | ir.CmpXchg) -> int:
    """The alignment that an access promises, whether or not it is written out."""
    layout, type = access.function.module.layout, accessed_type(access)
    return access.align or (
        layout.alignment(type) if isinstance(access, ir.Load | ir.Store) else layout.store_size(type)
    )


def footprint(access: ir.Load | ir.Store) -> Footprint:
    layout, base = access.function.module.layout, access.pointer
    offset: int | None = 0
    for _ in range(_DEEPEST_LOOKUP):
        if not isinstance(base, ir.GetElementPtr):
            break
        step = _constant_offset(base, layout)
        base, offset = base.pointer, None if offset is None or step is None else offset + step
    type = accessed_type(access)
    return Footprint(base, offset, None if _is_scalable(type) else layout.store_size(type))


def may_alias(a: ir.Load | ir.Store, b: ir.Load | ir.Store) -> bool:
    """Whether they may overlap. A base that they share must not be computed anew between them."""
    first, second = footprint(a), footprint(b)
    if first.base is not second.base:
        return not _are_distinct_objects(first.base, second.base)
    if first.offset is None or second.offset is None or first.size is None or second.size is None:
        return True
    assert isinstance(a.pointer.type, ir.PointerType)
    space = 1 << a.function.module.layout.index_width(a.pointer.type)  # offsets wrap
    return (second.offset - first.offset) % space < first.size or (first.offset - second.offset) % space < second.size


def may_touch(inst: ir.Instruction, access: ir.Load | ir.Store) -> bool:
    """Whether `inst` may read or write the bytes of `access`, or must for another reason stay in order with it."""
    if isinstance(inst, ir.Load | ir.Store) and inst.is_unordered and access.is_unordered:
        return may_alias(inst, access)
    return inst.may_read_memory or inst.may_write_memory


def may_overwrite(inst: ir.Instruction, access: ir.Load | ir.Store) -> bool:
    return inst.may_write_memory and may_touch(inst, access)


def _are_distinct_objects(a: ir.Value, b: ir.Value) -> bool:
    if isinstance(a, ir.Alloca) or isinstance(b, ir.Alloca):  # an argument is older than the frame
        return all(isinstance(base, ir.Alloca | ir.Argument | ir.GlobalVariable) for base in (a, b))
    return isinstance(a, ir.GlobalVariable) and isinstance(b, ir.GlobalVariable)


def _constant_offset(gep: ir.GetElementPtr, layout: ir.DataLayout) -> int | None:
    indices = [index.signed for index in gep.indices if isinstance(index, ir.ConstantInt)]
    if len(indices) != len(gep.indices) or _is_scalable(gep.source_type):
        return None
    offset = 0
    type: ir.Type = ir.array_type(gep.source_type, 0)
    for index in indices:
        if isinstance(type, ir.VectorType):
            return None
        offset += layout.member_offset(type, index)
        type = ir.member_type(type, index)
    return offset


def _is_scalable(type: ir.Type) -> bool:
    return "vscale" in type.text
