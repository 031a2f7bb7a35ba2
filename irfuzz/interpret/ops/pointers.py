"""Computing with pointers: getelementptr, casts and comparisons."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.values import cells, integers
from irfuzz.interpret.values.addresses import NUMBER, PRIVATE, WILD
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    YES,
    Array,
    Lanes,
    Unsupported,
    Width,
    either,
    element_count,
    loose_lanes,
    some,
    width_of,
)

_SIGNED = frozenset({"nsw"})
_SHORT_STEP = 1 << 15  # positive at any width of pointer
Step = tuple[ir.Value | None, int]


def advanced(pointer: Lanes, offset: Array | int) -> Lanes:
    return Lanes(pointer.bits + np.asarray(offset, U64), pointer.poison, pointer.loose, pointer.undef, pointer.origin)


def is_private(pointer: Lanes) -> Array:
    return (pointer.origin & PRIVATE).astype(bool)


def steps_of(layout: ir.DataLayout, inst: ir.GetElementPtr | ir.ConstantExpr) -> list[Step]:
    """Each index with its stride, or None with an offset.

    Zero steps are left out. Short steps forward are joined, since no flag can tell them apart from their sum.
    """
    type = inst.source_type if isinstance(inst, ir.GetElementPtr) else inst.detail
    assert isinstance(type, ir.Type)
    steps: list[Step] = []
    for depth, index in enumerate(inst.operands[1:]):
        known = ir.int_value(index)
        if depth and isinstance(type, ir.StructType):
            step: Step = None, layout.member_offset(type, known) if known else 0
            type = ir.member_type(type, known or 0)
        else:
            is_packed = depth > 0 and isinstance(type, ir.VectorType)
            type = ir.member_type(type, 0) if depth else type
            step = index, cells.size_of(layout, type, padded=not is_packed) if known != 0 else 0
            if isinstance(index, ir.ConstantInt) and 0 < index.signed * step[1] < _SHORT_STEP:
                step = None, index.signed * step[1]
        if step[0] is None and steps and steps[-1][0] is None and 0 < steps[-1][1] + step[1] < _SHORT_STEP:
            steps[-1] = None, steps[-1][1] + step[1]
        elif known != 0:
            steps.append(step)
    return steps


def _stays_inside(m: Machine, base: Lanes, steps: list[Step], values: Values) -> Lanes | None:
    """The result, if all lanes agree and walk forward within a live object: then no flag can matter."""
    target = m.memory.objects.get(base.origin.item() & NUMBER) if base.origin.size == 1 == base.bits.size else None
    if target is None or base.loose is not None or (offset := base.bits.item() - target.address) < 0:
        return None
    for operand, stride in steps:
        if operand is not None:
            index = values[operand]
            if index.bits.size > 1 or index.poison is not None or index.loose is not None:
                return None
            if (count := index.bits.item()) >> (m.widths[operand.type].width - 1):
                return None
            stride *= count
        offset += stride
    if offset > target.room:
        return None
    return Lanes(np.array(target.address + offset, U64), base.poison, None, False, base.origin)


def _scaled(w: Width, index_width: Width, index: Array, stride: int, flags: frozenset[str]) -> tuple[Array, ...]:
    """An index at the pointer's width, that times the stride, and where either breaks a flag."""
    lost = None
    if index_width is not w:
        index, lost = integers.resize("trunc" if index_width.width > w.width else "sext", index_width, w, index, flags)
    if stride == 1:
        return index, index, lost
    if stride.bit_count() == 1 and stride.bit_length() < w.width:
        step, overflow = integers.shl(w, index, w.constant(stride.bit_length() - 1), flags)
    else:
        step, overflow = integers.mul(w, index, w.constant(stride % (1 << w.width)), flags)
    return index, step, either(lost, overflow)


def _getelementptr(m: Machine, inst: ir.GetElementPtr | ir.ConstantExpr, values: Values) -> Lanes:
    base, steps, count = values[inst.operands[0]], m.fact(steps_of, inst), element_count(inst.type)
    if count is None and (quick := _stays_inside(m, base, steps, values)):
        return quick
    assert isinstance(inst.type.scalar, ir.PointerType)
    w, upper = width_of(m.layout.index_width(inst.type.scalar)), None
    if w is not m.widths[inst.type]:  # the bits above the index stay as they are
        upper, base = base.bits & ~w.mask, Lanes(base.bits & w.mask, base.poison, base.loose, base.undef, base.origin)
    inbounds = "inbounds" in inst.flags
    signed, unsigned = inbounds or "nusw" in inst.flags, "nuw" in inst.flags
    flags = frozenset(["nsw"] * signed + ["nuw"] * unsigned)
    address, total, poison, wrong, moved = base.bits, w.zero, base.poison, None, NO
    unspecified, undef = loose_lanes(base), base.undef
    if inbounds:
        found = m.memory.pointees(base)
        start, size = found.starts, found.sizes
        outside = base.bits - start > size
    for operand, stride in steps:
        if operand is None and stride < _SHORT_STEP:
            narrowed, step = w.one, w.constant(stride)
        else:
            index = Lanes(w.one) if operand is None else values[operand]
            index_width = w if operand is None else m.widths[operand.type]
            poison, unspecified = either(poison, index.poison), either(unspecified, loose_lanes(index))
            undef = undef or index.undef
            narrowed, step, overflow = _scaled(w, index_width, index.bits, stride, flags)
            wrong = either(wrong, overflow)
        before, address = address, (address + step) & w.mask
        if unsigned:  # if the sum of the offsets wraps, so does the address
            wrong = either(wrong, address < before)
        if signed and not inbounds:  # within an object nothing wraps
            total, overflow = integers.add(w, total, step, _SIGNED)
            wrong = either(wrong, overflow | ((address < before) != integers.is_negative(w, step)))
        if inbounds:
            moved = YES if operand is None else moved | narrowed.astype(bool)
            outside = outside | (address - start > size)
    if inbounds:
        if found.on_any_lane & WILD:
            m.guess(moved & (base.origin == WILD), "an integer is used as the address of unknown memory")
        wrong = either(wrong, outside if moved is YES else moved & outside)
    address = either(address, upper)
    result = Lanes(address, either(poison, wrong), None, undef, base.origin)
    if unspecified is not None and m.choices.tracks:
        result.loose = m.widths[inst.type].all_where(unspecified)
        result.poison = either(result.poison, m.maybe_poison(unspecified if flags else None))
    if not inbounds and m.reading.hides_layout and some(private := is_private(base)):
        _guard_wrapping(m, result, private, flags)
    if count is not None and address.ndim < 2:
        result.bits = np.broadcast_to(address, (count, address.size))
    return result


def _guard_wrapping(m: Machine, result: Lanes, private: Array, flags: frozenset[str]) -> None:
    """Whether a step out of a private object wraps depends on where the object lies."""
    if flags:
        _, offset, size = m.memory.position(result)
        result.poison = either(result.poison, m.maybe_poison(private & (offset > size)))


def _unknown_address(m: Machine, pointer: Lanes) -> Array:
    """The bits of a private address that its object's alignment does not fix."""
    start = m.memory.pointees(pointer).starts
    return -np.minimum(start & -start, U64(16)) & m.widths[ir.PTR].mask * is_private(pointer)


def as_number(m: Machine, pointer: Lanes) -> Lanes:
    loose = pointer.loose
    if m.reading.hides_layout and some(is_private(pointer)):
        loose, m.memory.hid_layout = either(loose, _unknown_address(m, pointer)), True
    return Lanes(pointer.bits, pointer.poison, loose, pointer.undef)


def against_null(m: Machine, w: Width, number: Lanes, other: Lanes) -> Lanes:
    """A source's operand of an unsigned comparison. Wherever an object lies, an address in it is not zero."""
    if number.loose is None or number.undef or w.wide or not (m.has_memory and m.memory.hid_layout):
        return number
    if not some(is_null := other.bits == 0 if other.loose is None else other.bits | other.loose == 0):
        return number
    pointer = m.memory.from_address(number)
    _, offset, size = m.memory.position(pointer)
    is_address = (offset <= size) & (number.loose == _unknown_address(m, pointer))
    return Lanes(number.bits, number.poison, number.loose * ~(is_null & is_address))


def as_seen(m: Machine, pointer: Lanes, for_equality: bool = False) -> Lanes:
    """The pointer at the address that the running function is shown."""
    bits = pointer.bits
    if m.source is not None and m.has_memory and not m.inputs.is_symbolic:
        m.memory.showed_address |= some(is_private(pointer))
    for tag, shift, shift_for_equality in m.memory.disguises if m.has_memory else ():
        moved = bits + (shift_for_equality if for_equality else shift) * (pointer.origin & tag).astype(bool)
        bits = moved & m.widths[ir.PTR].mask
    if m.has_memory and (shifts := m.memory.shifts) is not None:
        numbers = np.minimum(pointer.origin & NUMBER, len(shifts) - 1).astype(np.intp)
        bits = (bits + m.memory.on_each_lane(shifts, numbers)) & m.widths[ir.PTR].mask
        return Lanes(bits, pointer.poison, pointer.loose, pointer.undef, pointer.origin & ~U64(PRIVATE))
    return (
        pointer if bits is pointer.bits else Lanes(bits, pointer.poison, pointer.loose, pointer.undef, pointer.origin)
    )


def comparable(m: Machine, predicate: str, w: Width, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    """A source's operands of a comparison, unspecified on lanes where it depends on where private objects lie."""
    if not some(private := ((a.origin | b.origin) & PRIVATE).astype(bool)):
        return a, b
    memory = m.memory
    (a_object, a_offset, a_size), (b_object, b_offset, b_size) = memory.position(a), memory.position(b)
    a_inside, b_inside = a_offset <= a_size, b_offset <= b_size
    with_null = ((a.bits == 0) & b_inside) | ((b.bits == 0) & a_inside)
    if predicate in ("eq", "ne"):
        alive = np.minimum(*(memory.on_each_lane(memory.lives, each) for each in (a_object, b_object)))
        # Constants without significant addresses may be merged, and a dead object's place may be taken.
        distinct = (a_offset < a_size) & (b_offset < b_size) & (alive == Life.WRITABLE.value)
        settled = (a_object == b_object) | distinct | with_null
    else:
        settled = ((a_object == b_object) & a_inside & b_inside) | with_null if predicate[0] == "u" else NO
    if not some(open_lanes := private & ~settled):
        return a, b
    memory.hid_layout = True
    x, y = (Lanes(v.bits, v.poison, either(v.loose, w.all_where(open_lanes & is_private(v))), v.undef) for v in (a, b))
    return x, y


def subtractable(values: Values, lhs: ir.Value, rhs: ir.Value) -> tuple[Lanes, Lanes]:
    """A source's operands of a subtraction. Addresses in one object are a known distance apart."""
    if not all(isinstance(each, ir.Cast) and each.opcode in ("ptrtoint", "ptrtoaddr") for each in (lhs, rhs)):
        return values[lhs], values[rhs]
    a, b = (values[each.operands[0]] for each in (lhs, rhs) if isinstance(each, ir.Cast))
    apart = either((a.origin ^ b.origin) & NUMBER != 0, loose_lanes(a, b))
    x, y = (
        Lanes(v.bits, v.poison, v.loose * apart if v.loose is not None and some(apart) else None, v.undef)
        for v in (values[lhs], values[rhs])
    )
    return x, y


def _pointer_to_integer(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    operand = inst.operands[0]
    if inst.opcode == "ptrtoaddr" and (w := m.widths[inst.type]) is not m.widths[operand.type]:
        m.doubt(values[operand].bits > w.mask, "releases differ on whether icmp sees the bits above an address")
    return _resized(m.widths[inst.type], as_number(m, as_seen(m, values[operand])))


def _integer_to_pointer(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    return m.memory.from_address(_resized(m.widths[inst.type], values[inst.operands[0]]))


def _change_space(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    """An object has one address in every space."""
    pointer = values[inst.operands[0]]
    _, offset, size = m.memory.position(pointer)
    elsewhere = (pointer.origin & NUMBER == 0) | (offset > size)
    m.doubt(elsewhere, "only the processor knows the addrspacecast of what is in no object")
    result = _resized(m.widths[inst.type], pointer)
    result.origin = pointer.origin
    return result


def _resized(w: Width, value: Lanes) -> Lanes:
    return Lanes(w.adopt(value.bits), value.poison, None if value.loose is None else w.adopt(value.loose), value.undef)


def _mask(m: Machine, call: ir.Call, pointer: Lanes, mask: Lanes) -> Lanes:
    w = m.widths[call.type]
    if (own := m.widths[call.operands[1].type]) is not w:
        if not isinstance(call.type.scalar, ir.PointerType) or own.width != m.layout.index_width(call.type.scalar):
            raise Unsupported("llvm.ptrmask with a mask of another width than the index")
        mask = Lanes(mask.bits | (w.mask ^ own.mask), mask.poison, mask.loose, mask.undef)
    unknown = as_number(m, pointer).loose
    moved_by_chance = either(None if unknown is None else unknown & ~mask.bits, either(pointer.loose, mask.loose))
    loose = None if moved_by_chance is None or not m.choices.tracks else w.all_where(moved_by_chance.astype(bool))
    poison = either(pointer.poison, mask.poison)
    return Lanes(pointer.bits & mask.bits, poison, loose, pointer.undef or mask.undef, pointer.origin)


def _same_pointer(m: Machine, call: ir.Call, pointer: Lanes) -> Lanes:
    return pointer


NULL = Lanes(WORD.zero, origin=WORD.zero)


HANDLERS: dict[str, Handler] = {
    "getelementptr": _getelementptr,
    **dict.fromkeys(("ptrtoint", "ptrtoaddr"), _pointer_to_integer),
    "addrspacecast": _change_space,
    "inttoptr": _integer_to_pointer,
}

MODELS: dict[str, Model] = {
    "llvm.ptrmask": _mask,
    "llvm.threadlocal.address": _same_pointer,
}
