"""Instructions and intrinsics that allocate, read and write memory."""

from __future__ import annotations

from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import captured
from irfuzz.interpret.memory import alias_tags, ordering, scopes, slots, type_tags
from irfuzz.interpret.memory.aliasing import Aliasing, restriction
from irfuzz.interpret.memory.invariants import Invariants
from irfuzz.interpret.memory.slots import starts_lifetime
from irfuzz.interpret.ops.scalars import keep_idle_lanes
from irfuzz.interpret.state.arena import MAX_BYTES, Life, Storage
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import WILD
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    Array,
    Datum,
    Lanes,
    Unsupported,
    Varying,
    by_lane,
    either,
    element_count,
    every,
    is_aggregate,
    loose_lanes,
    member_types,
    possible_bits,
    some,
)

MAX_VARIABLE_SIZE = 1 << 12
_LARGEST_SCALAR = 8


def interpret_cells(m: Machine, type: ir.Type, found: Array, offset: int = 0) -> Datum:
    """The value that a load of these cells gives, or of the member at `offset` in them."""
    if is_aggregate(type):
        members = enumerate(member_types(type))
        return tuple(interpret_cells(m, each, found, offset + m.layout.member_offset(type, i)) for i, each in members)
    found = found[offset : offset + cells.size_of(m.layout, type)]
    present = int(possible_bits(found, None))
    value = cells.decode(m.layout, type, found, m.reading.hides_layout, present)
    if m.observer and value.poison is not None and element_count(type) is None:
        m.observer.loads(found, value, m.mask)
    if value.loose is not None:
        value.bits = m.choices.uninitialised(m.site(type, 16 + offset), value)
        if m.reading.strays_are_poison and isinstance(type, ir.IntType) and type.width % 8:
            top = found[0 if m.layout.big_endian else -1]
            value = value.poisoned(((top & cells.DATA) >> type.width % 8 != 0) | (top & cells.LOOSE == cells.LOOSE))
    if value.origin is None and not present >> cells.ORIGIN_SHIFT:
        return value
    if value.origin is None:
        if m.inputs.survey.loads_pointers and m.reading.trusts_promises:
            m.memory.punned = m.memory.punned | by_lane(found >> cells.ORIGIN_SHIFT != 0)
        return value.poisoned(by_lane(found >> cells.ORIGIN_SHIFT != 0)) if m.reading.puns_are_poison else value
    if some(numeric := value.bits.astype(bool) > value.origin.astype(bool)):
        guessed = m.memory.from_address(value).origin
        value.origin = np.where(numeric & (guessed != WILD), guessed, value.origin)
    return value.poisoned(numeric) if m.reading.puns_are_poison else value


def _touch_nothing(m: Machine, pointer: Lanes, alignment: int) -> Array:
    """An access of no bytes. LLVM learns from it what it learns from any other, which the LangRef leaves open."""
    if m.reading.trusts_promises:
        odd = (pointer.bits == 0) | (pointer.bits & U64(alignment - 1) != 0)
        odd = either(odd, either(pointer.poison, loose_lanes(pointer)))
        m.doubt(odd, "an access of no bytes is made through a null, misaligned or undefined pointer")
    return np.zeros((0, 1), U64)


def load(m: Machine, type: ir.Type, pointer: Lanes, alignment: int) -> Datum:
    size = cells.size_of(m.layout, type)
    found = m.memory.read(pointer, size, alignment) if size else _touch_nothing(m, pointer, alignment)
    return interpret_cells(m, type, found)


def _encode(m: Machine, type: ir.Type, value: Datum) -> Array:
    gap = cells.POISON if m.reading.puns_are_poison else cells.UNINITIALISED
    if not m.reading.hides_layout and isinstance(type, ir.VectorType) and value.poison is not None:
        value = cells.with_poison_confined(m.layout, type, value)
    return cells.encode(m.layout, type, value, m.reading.hides_layout, gap)


def store(m: Machine, type: ir.Type, value: Datum, pointer: Lanes, alignment: int, where: Array = None) -> None:
    if len(new := _encode(m, type, value)):
        m.memory.write(pointer, new, alignment, where)
    else:
        _touch_nothing(m, pointer, alignment)


def alignment_of(m: Machine, inst: ir.MemoryAccess, type: ir.Type) -> int:
    if inst.metadata:
        alias_tags.watch(m, inst)
    if inst.align:
        return inst.align
    size = cells.size_of(m.layout, type)
    return m.layout.alignment(type) if inst.ordering is None else 1 << (size - 1).bit_length()


def _note_group(m: Machine, inst: ir.Instruction, type: ir.Type, pointer: Lanes) -> None:
    if "invariant.group" in inst.metadata and not m.reading.as_processor:
        m.state(Invariants).note_group(pointer, cells.size_of(m.layout, type))


def _as_captured(m: Machine, pointer: Lanes, allowed: ir.MDNode) -> Lanes:
    flags = restriction(captured(each.text for each in allowed.operands if isinstance(each, ir.MDString)))
    m.state(Aliasing).has_restricted_pointers = True
    return Lanes(pointer.bits, pointer.poison, pointer.loose, pointer.undef, pointer.origin | U64(flags))


def _in_common(m: Machine, value: Datum) -> Datum:
    """One pointer for all lanes if the running ones agree, so that accesses through it pass the quick check."""
    is_plain = value.__class__ is Lanes and value.origin is not None and value.poison is None and value.loose is None
    if not is_plain or value.bits.ndim != 1 or value.origin.shape != m.mask.shape or m.inputs.is_symbolic:
        return value
    lane = m.mask.argmax()
    if some((value.origin != (origin := value.origin[lane])) & m.mask) or value.bits.shape != m.mask.shape:
        return value
    return value if some((value.bits != value.bits[lane]) & m.mask) else Lanes(value.bits[lane], origin=origin)


def _load(m: Machine, inst: ir.Load, values: Values) -> Datum:
    if (pointer := values[inst.operands[0]]).__class__ is slots.Slot:
        return keep_idle_lanes(m, inst, values, _in_common(m, slots.load(m, inst.type, pointer)))
    alignment = alignment_of(m, inst, inst.type)
    if inst.is_simple:
        value = load(m, inst.type, pointer, alignment)
    else:
        value = interpret_cells(m, inst.type, ordering.read(m, inst, pointer, alignment))
    if inst.metadata:
        _note_group(m, inst, inst.type, pointer)
    return keep_idle_lanes(m, inst, values, _in_common(m, value))


def _store(m: Machine, inst: ir.Store, values: Values) -> None:
    stored, address = inst.operands
    value, pointer = values[stored], values[address]
    if pointer.__class__ is slots.Slot:
        slots.store(m, inst, values)
        return
    alignment = alignment_of(m, inst, stored.type)
    if "captures" in inst.metadata and isinstance(stored.type, ir.PointerType):
        value = _as_captured(m, value, inst.metadata["captures"])
    if inst.is_simple and value.__class__ is Varying and element_count(stored.type) is None:
        m.memory.write(pointer, _encode(m, stored.type, value) | cells.WHOLE, alignment)
    elif inst.is_simple:
        store(m, stored.type, value, pointer, alignment)
    else:
        ordering.write(m, inst, pointer, _encode(m, stored.type, value), alignment)
    if inst.metadata:
        _note_group(m, inst, stored.type, pointer)


def byte_count(m: Machine, value: Lanes, what: str) -> int | Array:
    """A size or length, as a Python int if all lanes agree."""
    m.require_known(value, what)
    return int(value.bits.item()) if value.bits.size == 1 else WORD.adopt(value.bits)


def bounded(m: Machine, size: int | Array, unit: int = 1) -> int | Array:
    """The size of an allocation. Where lanes differ, those that ask for much are given up, to keep the rest."""
    if isinstance(size, int):
        return size * unit
    m.stop(size > max(MAX_VARIABLE_SIZE // max(unit, 1), 1), Ending.OUT_OF_FUEL)
    return size * m.mask * unit


def _alloca(m: Machine, inst: ir.Alloca, values: Values) -> Datum:
    if slot := slots.open_slot(m, inst):
        return slot
    size: int | Array = cells.size_of(m.layout, inst.allocated_type, padded=True)
    if inst.operands:
        counted = byte_count(m, values[inst.operands[0]], "the size of an alloca")
        if not isinstance(inst.operands[0], ir.Constant):
            counted = np.broadcast_to(U64(counted), m.lanes)
        size = bounded(m, counted, size)
    made = m.memory.allocate(Storage.STACK, ir.Value.describe(inst), size, inst.align or _natural(m, inst))
    m.frames[-1].objects.append(made)
    if m.fact(slots.has_lifetime, inst):
        m.memory.set_life(made, Life.ENDED, m.mask)
    return keep_idle_lanes(m, inst, values, made.pointer)


def _natural(m: Machine, inst: ir.Alloca) -> int:
    """Without `align` an alloca has its type's preferred alignment, which for an integer is its size."""
    size = cells.size_of(m.layout, inst.allocated_type.scalar)
    preferred = 8 if isinstance(inst.allocated_type, ir.StructType) else min(1 << max(size - 1, 0).bit_length(), 8)
    return max(m.layout.alignment(inst.allocated_type), preferred)


def _lifetime(m: Machine, call: ir.Call, *args: Lanes) -> None:
    pointer = args[-1]
    for target, lanes in m.memory.pointed_to(pointer, m.mask if pointer.poison is None else m.mask & ~pointer.poison):
        is_start = pointer.bits == target.pointer.bits if target.kind is Storage.STACK else NO
        at_start = lanes if every(is_start) else lanes & is_start
        if target.life < Life.ENDED:
            at_start = at_start & (m.memory.lives[target.number] >= Life.ENDED.value)
        m.memory.set_life(target, Life.WRITABLE if starts_lifetime(call) else Life.ENDED, at_start)
        m.memory.clear(target, at_start)
        if m.reading.trusts_promises and some(elsewhere := lanes > at_start):  # releases before 22 allow this
            m.memory.clear(target, elsewhere, cells.POISON)


def _save_stack(m: Machine, call: ir.Call) -> Lanes:
    marker = m.memory.allocate(Storage.STACK, "stacksave", 0, 1)
    m.frames[-1].objects.append(marker)
    return marker.pointer


def _restore_stack(m: Machine, call: ir.Call, pointer: Lanes) -> None:
    for marker, lanes in m.memory.pointed_to(pointer, m.mask):
        for target in m.frames[-1].objects:
            is_dynamic = isinstance(target.site, ir.Alloca) and (
                target.site.block is not target.site.function.entry
                or not all(isinstance(operand, ir.Constant) for operand in target.site.operands)
            )
            if target.number > marker.number and is_dynamic:
                m.memory.set_life(target, Life.ENDED, lanes & (m.memory.lives[target.number] != Life.ABSENT.value))


def _nonempty(m: Machine, length: Lanes, volatile: Lanes | None) -> tuple[int | Array, Array]:
    size = byte_count(m, length, "the length")
    if volatile is not None and volatile.bits:
        m.effects.volatile_blocks = m.effects.volatile_blocks | (m.mask & (size != 0))
    return size, np.asarray(size != 0)


def _as_scalar(found: Array) -> Array:
    return found | possible_bits(found & U64(cells.POISON), 0) if 0 < len(found) <= _LARGEST_SCALAR else found


def _as_fields(m: Machine, found: Array) -> Array:
    """What a copy with `!tbaa` or `!tbaa.struct` moves: each scalar as a whole, and no padding.

    LLVM shortens a copy and keeps the metadata, so that binds a target only if it is new.
    """
    metadata = m.current.metadata if m.current else {}
    layout = metadata.get("tbaa.struct")
    if "tbaa" in metadata and m.reading.trusts_promises:
        found = _as_scalar(found)
    if layout is None or not (m.reading.trusts_promises or (m.source and not m.inputs.survey.source_has_struct_tags)):
        return found
    moved = found & U64(cells.POISON | cells.DATA) | U64(cells.UNINITIALISED)
    for start, end, _ in type_tags.fields(layout):
        moved[start:end] = _as_scalar(found[start:end]) if m.reading.trusts_promises else found[start:end]
    return moved


def copy(m: Machine, overlap: bool, to: Lanes, source: Lanes, length: Lanes, volatile: Lanes | None = None) -> None:
    size, where = _nonempty(m, length, volatile)
    if some(where & m.mask):
        found = m.memory.read(source, size, 1, where)
        if not overlap:
            distance = np.minimum(to.bits - source.bits, source.bits - to.bits)
            m.undefined((distance != 0) & (distance < size), "the source and destination of memcpy overlap")
        m.memory.write(to, _as_fields(m, found), 1, where, size)


def fill(m: Machine, to: Lanes, byte: Lanes, length: Lanes, volatile: Lanes | None = None) -> None:
    size, where = _nonempty(m, length, volatile)
    if some(where & m.mask):
        m.memory.write(to, cells.encode(m.layout, ir.I8, byte, False), 1, where, size)


def _fill_with_pattern(m: Machine, call: ir.Call, to: Lanes, value: Datum, count: Lanes, volatile: Lanes) -> None:
    type, (times, where) = call.args[1].type, _nonempty(m, count, volatile)
    stride, pattern = cells.size_of(m.layout, type, padded=True), _encode(m, type, value)
    if len(pattern) != stride:
        raise Unsupported(f"a pattern of {type}, which has padding")
    if some(where & m.mask):
        place = m.memory.locate(to, np.minimum(U64(times), U64(MAX_BYTES)) * U64(stride) * where, 1, True, where)
        place.put(m.memory.arena, pattern[np.arange(len(place.rows)) % stride])


def _by_elements(
    operation: Model, m: Machine, call: ir.Call, to: Lanes, what: Lanes, length: Lanes, unit: Lanes
) -> None:
    m.require_known(length, "the length")
    m.undefined(length.bits % unit.bits != 0, "the length is no multiple of the element size")
    operation(m, call, to, what, length)


_BLOCK_OPERATIONS: dict[str, Model] = {
    "memcpy": lambda m, call, *args: copy(m, False, *args),
    "memmove": lambda m, call, *args: copy(m, True, *args),
    "memset": lambda m, call, *args: fill(m, *args),
}

HANDLERS: dict[str, Handler] = {
    "load": _load,
    "store": _store,
    "alloca": _alloca,
}

MODELS: dict[str, Model] = {
    **{f"llvm.{name}": model for name, model in _BLOCK_OPERATIONS.items()},
    **{f"llvm.{name}.inline": _BLOCK_OPERATIONS[name] for name in ("memcpy", "memset")},
    **{
        f"llvm.{name}.element.unordered.atomic": partial(_by_elements, each) for name, each in _BLOCK_OPERATIONS.items()
    },
    "llvm.experimental.memset.pattern": _fill_with_pattern,
    "llvm.experimental.noalias.scope.decl": scopes.declare_scope,
    **dict.fromkeys(("llvm.lifetime.start", "llvm.lifetime.end"), _lifetime),
    "llvm.stacksave": _save_stack,
    "llvm.stackrestore": _restore_stack,
}
