"""Whether an access or a call may touch the bytes of an access, from base objects, offsets and attributes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from irfuzz import ir
from irfuzz.ir.types import is_scalable, is_sized

Access: TypeAlias = ir.Load | ir.Store | ir.AtomicRMW | ir.CmpXchg

DEEPEST_LOOKUP = 8  # also ends the cycles that unreachable code may have
_BOTH = ir.Effect.READS | ir.Effect.WRITES
_RULED_OUT_BY = {"readnone": _BOTH, "readonly": ir.Effect.WRITES, "writeonly": ir.Effect.READS}
_BLOCK_OPERATIONS = ("memcpy", "memcpy.inline", "memmove", "memset")


class Footprint(NamedTuple):
    """The bytes of an access: `size` of them from `offset` into `base`. None stands for unknown."""

    base: ir.Value
    offset: int | None
    size: int | None


def is_lifetime_marker(value: ir.Value) -> bool:
    return isinstance(value, ir.Call) and value.intrinsic is not None and value.intrinsic.name.startswith("lifetime.")


def accessed_type(access: Access) -> ir.Type:
    return access.type if isinstance(access, ir.Load) else access.value.type


def alignment(access: Access) -> int:
    """The alignment that an access promises, whether or not it is written out."""
    layout, type = access.function.module.layout, accessed_type(access)
    return access.align or (
        layout.alignment(type) if isinstance(access, ir.Load | ir.Store) else layout.store_size(type)
    )


def fixed_size(type: ir.Type, layout: ir.DataLayout) -> int | None:
    """The bytes that a store of the type writes; None if it is scalable or has no size."""
    return layout.store_size(type) if is_sized(type) and not is_scalable(type) else None


def footprint(access: ir.Load | ir.Store) -> Footprint:
    layout = access.function.module.layout
    return bytes_behind(access.pointer, fixed_size(accessed_type(access), layout), layout)


def may_alias(a: ir.Load | ir.Store, b: ir.Load | ir.Store) -> bool:
    """Whether their footprints `may_overlap`."""
    return may_overlap(footprint(a), footprint(b), a.function.module.layout)


def effect_on(inst: ir.Instruction, access: ir.Load | ir.Store | Footprint) -> ir.Effect:
    """Whether `inst` may read the bytes of `access`, write them, or both; or must stay in order with it as if it did.

    For a call it goes by `memory`, the attributes of each argument, the length of a `memcpy` or `memset`, and whether
    the bytes are in an alloca that escapes. Ask `always_continues` too: after unwinding, others may look.
    A footprint stands for an access that is neither atomic nor volatile.
    """
    if not inst.effects & _BOTH and not isinstance(inst, ir.Call):
        return ir.Effect.NONE
    target, is_unordered = (access, True) if isinstance(access, Footprint) else (footprint(access), access.is_unordered)
    if isinstance(inst, ir.Call):
        found = _effect_of_call(inst, target)
        return found if is_unordered and _is_understood(inst) else found | inst.effects & _BOTH
    if isinstance(inst, ir.Load | ir.Store) and inst.is_unordered and is_unordered:
        overlaps = may_overlap(footprint(inst), target, inst.function.module.layout)
        return inst.effects & _BOTH if overlaps else ir.Effect.NONE
    return inst.effects & _BOTH


def may_touch(inst: ir.Instruction, access: ir.Load | ir.Store | Footprint) -> bool:
    """Whether `effect_on` is anything."""
    return bool(effect_on(inst, access))


def may_read(inst: ir.Instruction, access: ir.Load | ir.Store | Footprint) -> bool:
    return ir.Effect.READS in effect_on(inst, access)


def may_overwrite(inst: ir.Instruction, access: ir.Load | ir.Store | Footprint) -> bool:
    return inst.may_write_memory and ir.Effect.WRITES in effect_on(inst, access)


def escapes(slot: ir.Alloca) -> bool:
    """Whether, anywhere in its function, it may be reached by other pointers than getelementptrs of it."""
    pointers: list[ir.Value] = [slot]
    for pointer in pointers:
        for user, index in pointer.uses:
            if isinstance(user, ir.GetElementPtr) and isinstance(user.type, ir.PointerType):
                pointers.append(user)
            elif not _only_accesses(user, index):
                return True
    return False


def _only_accesses(user: ir.User, index: int) -> bool:
    if not isinstance(user, ir.Call):
        return isinstance(user, ir.Load) or (isinstance(user, ir.Store) and index == 1)
    if index >= user.arg_count:
        return False
    if user.intrinsic:
        return user.intrinsic.name in _BLOCK_OPERATIONS or is_lifetime_marker(user)
    attributes = user.argument_attributes(index)
    is_uncaptured = "nocapture" in attributes or attributes.get("captures") == "none"
    return "byval" in attributes or (is_uncaptured and "returned" not in attributes)


def _effect_of_call(call: ir.Call, target: Footprint) -> ir.Effect:
    layout = call.function.module.layout
    is_private = isinstance(target.base, ir.Alloca) and not escapes(target.base)
    found = ir.Effect.NONE
    for reached, effect in _reach(call, layout):
        if reached is None:
            may_meet = not is_private
        elif is_private and reached.base is not target.base:
            may_meet = isinstance(reached.base, ir.GetElementPtr)  # the lookup gave up
        else:
            may_meet = may_overlap(reached, target, layout)
        if may_meet:
            found |= effect
    return found


def _is_understood(call: ir.Call) -> bool:
    """Whether `_reach` is all that it does. Others, such as `llvm.stackrestore` and `setjmp`, act on the frame."""
    if call.intrinsic and call.intrinsic.name in _BLOCK_OPERATIONS:
        return call.args[-1] is ir.FALSE  # not volatile
    if call.callee.name.startswith("llvm."):
        return is_lifetime_marker(call)
    return not call.bundles and not call.has_attribute("returns_twice")


def _reach(call: ir.Call, layout: ir.DataLayout) -> Iterator[tuple[Footprint | None, ir.Effect]]:
    """What a call may do, and where. None stands for all the memory that has escaped."""
    if call.intrinsic and call.intrinsic.name in _BLOCK_OPERATIONS:
        destination, source, length, _ = call.args
        yield bytes_behind(destination, ir.int_value(length), layout), ir.Effect.WRITES
        if call.intrinsic.name != "memset":
            yield bytes_behind(source, ir.int_value(length), layout), ir.Effect.READS
    elif is_lifetime_marker(call):
        yield bytes_behind(call.args[-1], None, layout), _BOTH
    elif not call.intrinsic:
        allowed = ir.memory_effects(call.attributes, callee.attributes if (callee := call.called_function) else {})
        yield None, allowed.other | allowed.errno
        for index, arg in enumerate(call.args):
            if isinstance(arg.type.scalar, ir.PointerType):
                effect, attributes = allowed.arguments, call.argument_attributes(index)
                for name in attributes.keys() & _RULED_OUT_BY:
                    effect &= ~_RULED_OUT_BY[name]
                # The caller makes a byval copy, whatever the callee promises.
                yield bytes_behind(arg, None, layout), ir.Effect.READS if "byval" in attributes else effect
            elif isinstance(arg.type, ir.StructType | ir.ArrayType):  # it may hold pointers
                yield None, allowed.arguments


def bytes_behind(base: ir.Value, size: int | None, layout: ir.DataLayout) -> Footprint:
    """So many bytes from a pointer on, such as one side of a `memcpy`; with None, any of its object."""
    offset: int | None = 0
    for _ in range(DEEPEST_LOOKUP):
        if not isinstance(base, ir.GetElementPtr):
            break
        step = constant_offset(base.source_type, base.indices, layout)
        base, offset = base.pointer, None if offset is None or step is None else offset + step
    return Footprint(base, offset, size)


def may_overlap(first: Footprint, second: Footprint, layout: ir.DataLayout) -> bool:
    """A base that they share must not be computed anew between them."""
    if first.base is not second.base:
        return not _are_distinct_objects(first.base, second.base)
    if first.offset is None or second.offset is None or first.size is None or second.size is None:
        return True
    assert isinstance(first.base.type, ir.PointerType)
    space = 1 << layout.index_width(first.base.type)  # offsets wrap
    return (second.offset - first.offset) % space < first.size or (first.offset - second.offset) % space < second.size


def _are_distinct_objects(a: ir.Value, b: ir.Value) -> bool:
    if isinstance(a, ir.Alloca) or isinstance(b, ir.Alloca):  # an argument is older than the frame
        return all(isinstance(base, ir.Alloca | ir.Argument | ir.GlobalVariable) for base in (a, b))
    return isinstance(a, ir.GlobalVariable) and isinstance(b, ir.GlobalVariable)


def constant_offset(source_type: ir.Type, operands: Sequence[ir.Value], layout: ir.DataLayout) -> int | None:
    """The bytes by which a getelementptr with these indices moves, if that is a constant."""
    indices = [index.signed for index in operands if isinstance(index, ir.ConstantInt)]
    if len(indices) != len(operands) or is_scalable(source_type):
        return None
    offset = 0
    type: ir.Type = ir.array_type(source_type, 0)
    for index in indices:
        if isinstance(type, ir.VectorType):
            return None
        offset += layout.member_offset(type, index)
        type = ir.member_type(type, index)
    return offset
