"""Instructions and intrinsics that allocate, read and write memory."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.memory import alias_tags
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.ops import floats, scalars
from irfuzz.interpret.ops.scalars import keep_idle_lanes
from irfuzz.interpret.state.arena import Life, Storage
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.effects import ORDERS, Order, window
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values import cells, integers
from irfuzz.interpret.values.addresses import WILD
from irfuzz.interpret.values.lanes import (
    BIT,
    U64,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    by_lane,
    element_count,
    is_aggregate,
    member_types,
    merge,
    some,
)

MAX_VARIABLE_SIZE = 1 << 12
ATOMIC_CALLS = "nacl.atomic."


def interpret_cells(m: Machine, type: ir.Type, found: Array, offset: int = 0) -> Datum:
    """The value that a load of these cells gives, or of the member at `offset` in them."""
    if is_aggregate(type):
        members = enumerate(member_types(type))
        return tuple(interpret_cells(m, each, found, offset + m.layout.member_offset(type, i)) for i, each in members)
    found = found[offset : offset + cells.size_of(m.layout, type)]
    value = cells.decode(m.layout, type, found, m.reading.hides_layout)
    if m.observer and element_count(type) is None:
        m.observer.loads(found, value, m.mask)
    if value.loose is not None:
        value.bits = m.choices.uninitialised(m.site(type, 16 + offset), value)
    if value.origin is None:
        return value.poisoned(by_lane(found >> cells.ORIGIN_SHIFT != 0)) if m.reading.puns_are_poison else value
    if some(numeric := (value.origin == 0) & (value.bits != 0)):
        guessed = m.memory.from_address(value).origin
        value.origin = np.where(numeric & (guessed != WILD), guessed, value.origin)
    return value.poisoned(numeric) if m.reading.puns_are_poison else value


def load(m: Machine, type: ir.Type, pointer: Lanes, alignment: int) -> Datum:
    size = cells.size_of(m.layout, type)
    return interpret_cells(m, type, m.memory.read(pointer, size, alignment) if size else np.zeros((0, 1), U64))


def store(m: Machine, type: ir.Type, value: Datum, pointer: Lanes, alignment: int, where: Array = None) -> None:
    gap = cells.POISON if m.reading.puns_are_poison else cells.UNINITIALISED
    if len(new := cells.encode(m.layout, type, value, m.reading.hides_layout, gap)):
        m.memory.write(pointer, new, alignment, where)


def _alignment(m: Machine, inst: ir.MemoryAccess, type: ir.Type) -> int:
    if inst.metadata and not inst.metadata.keys().isdisjoint(alias_tags.KINDS):
        m.state(Aliasing)
    size = cells.size_of(m.layout, type)
    return inst.align or (m.layout.alignment(type) if inst.ordering is None else 1 << (size - 1).bit_length())


def observe(m: Machine, type: ir.Type, pointer: Lanes, order: Order, writes: bool) -> None:
    """Record a volatile or atomic access, after it has been made.

    Atomics count only on input objects, since LLVM may promote others. If either side has calls for them, all do.
    """
    where = YES
    if Order.VOLATILE not in order and not any(name.startswith(ATOMIC_CALLS) for name in m.inputs.survey.symbols):
        if not order:
            return
        rows, _, life = m.memory.extent(pointer)
        where = (rows < m.memory.input_rows) & (life == Life.WRITABLE.value)
    if is_aggregate(type):
        m.doubt(YES, "a volatile access to an aggregate may be split")
    size = cells.size_of(m.layout, type)
    event = m.effects.record(f"a {size}-byte volatile or atomic access", where, order)
    event.values.append((ir.PTR, pointer))
    if writes or Order.VOLATILE not in order:
        event.windows["the bytes accessed"] = window(m.memory, pointer, size)


def _order(inst: ir.MemoryAccess) -> Order:
    return ORDERS[inst.ordering] | (Order.VOLATILE if inst.volatile else Order.NONE)


def _load(m: Machine, inst: ir.Load, values: Values) -> Datum:
    pointer = values[inst.operands[0]]
    value = load(m, inst.type, pointer, _alignment(m, inst, inst.type))
    if not inst.is_simple:
        observe(m, inst.type, pointer, _order(inst), writes=False)
    return keep_idle_lanes(m, inst, values, value)


def _store(m: Machine, inst: ir.Store, values: Values) -> None:
    stored, address = inst.operands
    pointer = values[address]
    store(m, stored.type, values[stored], pointer, _alignment(m, inst, stored.type))
    if not inst.is_simple:
        observe(m, stored.type, pointer, _order(inst), writes=True)


def _combine(m: Machine, operation: str, type: ir.Type, old: Lanes, new: Lanes) -> Lanes:
    w, plain = m.widths[type], frozenset[str]()
    if operation == "xchg":
        return new
    if operation in integers.BINARY:
        return scalars.apply_binary(m, operation, w, old, new, plain)
    if operation == "nand":
        return scalars.apply_binary(m, "xor", w, _combine(m, "and", type, old, new), Lanes(w.mask), plain)
    if operation in ("max", "min", "umax", "umin"):
        compute = integers.INTRINSICS[operation.rjust(4, "s")]
        return scalars.derived(m, w, *compute(w, old.bits, new.bits), old, new)
    if operation in ("fadd", "fsub", "fmax", "fmin"):
        return floats.apply(m, {"fmax": "maxnum", "fmin": "minnum"}.get(operation, operation), type, plain, old, new)
    raise Unsupported(f"atomicrmw {operation}")


def modify(m: Machine, operation: str, type: ir.Type, pointer: Lanes, new: Lanes, align: int, order: Order) -> Datum:
    old = load(m, type, pointer, align)
    store(m, type, _combine(m, operation, type, old, new), pointer, align)
    observe(m, type, pointer, order, writes=True)
    return old


def exchange(
    m: Machine, type: ir.Type, pointer: Lanes, expected: Lanes, new: Lanes, align: int, order: Order
) -> tuple[Lanes, Lanes]:
    old = load(m, type, pointer, align)
    same = old.bits == expected.bits
    success = scalars.derived(m, BIT, same.astype(U64), None, old, expected)
    m.may_differ(success.poison, "cmpxchg compares poison")
    m.may_differ(None if success.loose is None else success.loose != 0, "cmpxchg compares unspecified values")
    store(m, type, merge(same, new, old), pointer, align)
    observe(m, type, pointer, order, writes=True)
    return old, success


def _atomicrmw(m: Machine, inst: ir.AtomicRMW, values: Values) -> Datum:
    pointer, new, align = values[inst.pointer], values[inst.value], _alignment(m, inst, inst.type)
    return keep_idle_lanes(m, inst, values, modify(m, inst.operation, inst.type, pointer, new, align, _order(inst)))


def _cmpxchg(m: Machine, inst: ir.CmpXchg, values: Values) -> Datum:
    type, order = inst.value.type, _order(inst) | ORDERS[inst.failure_ordering]
    pointer, expected, new = (values[operand] for operand in inst.operands)
    result = exchange(m, type, pointer, expected, new, _alignment(m, inst, type), order)
    return keep_idle_lanes(m, inst, values, result)


def _fence(m: Machine, inst: ir.Fence, values: Values) -> None:
    m.effects.fence(ORDERS[inst.ordering])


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
    size: int | Array = cells.size_of(m.layout, inst.allocated_type, padded=True)
    if inst.operands:
        counted = byte_count(m, values[inst.operands[0]], "the size of an alloca")
        if not isinstance(inst.operands[0], ir.Constant):
            counted = np.broadcast_to(U64(counted), m.lanes)
        size = bounded(m, counted, size)
    made = m.memory.allocate(Storage.STACK, inst.describe().split(" (")[0], size, inst.align or _natural(m, inst))
    m.frames[-1].objects.append(made)
    if any(isinstance(user, ir.Call) and _starts_lifetime(user) for user in inst.users):
        m.memory.set_life(made, Life.ENDED, m.mask)
    return keep_idle_lanes(m, inst, values, made.pointer)


def _natural(m: Machine, inst: ir.Alloca) -> int:
    """Without `align` an alloca has its type's preferred alignment, which for an integer is its size."""
    size = cells.size_of(m.layout, inst.allocated_type.scalar)
    preferred = 8 if isinstance(inst.allocated_type, ir.StructType) else min(1 << max(size - 1, 0).bit_length(), 8)
    return max(m.layout.alignment(inst.allocated_type), preferred)


def _starts_lifetime(call: ir.Call) -> bool:
    return call.intrinsic is ir.INTRINSICS["lifetime.start"]


def _lifetime(m: Machine, call: ir.Call, *args: Lanes) -> None:
    pointer = args[-1]
    for target, lanes in m.memory.pointed_to(pointer, m.mask if pointer.poison is None else m.mask & ~pointer.poison):
        at_start = lanes & (pointer.bits == target.address) & (target.kind is Storage.STACK)
        at_start &= m.memory.lives[target.number] >= Life.ENDED.value
        m.memory.set_life(target, Life.WRITABLE if _starts_lifetime(call) else Life.ENDED, at_start)
        m.memory.clear(target, at_start)
        if m.reading.trusts_promises and some(elsewhere := lanes & ~at_start):  # releases before 22 allow this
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
    if volatile is not None and volatile.bits:
        m.doubt(YES, "a volatile block operation may be split in any way")
    size = byte_count(m, length, "the length")
    return size, np.asarray(size != 0)


def copy(m: Machine, overlap: bool, to: Lanes, source: Lanes, length: Lanes, volatile: Lanes | None = None) -> None:
    size, where = _nonempty(m, length, volatile)
    if some(where & m.mask):
        found = m.memory.read(source, size, 1, where)
        if not overlap:
            distance = np.minimum(to.bits - source.bits, source.bits - to.bits)
            m.undefined((distance != 0) & (distance < size), "the source and destination of memcpy overlap")
        m.memory.write(to, found, 1, where, size)


def fill(m: Machine, to: Lanes, byte: Lanes, length: Lanes, volatile: Lanes | None = None) -> None:
    size, where = _nonempty(m, length, volatile)
    if some(where & m.mask):
        m.memory.write(to, cells.encode(m.layout, ir.I8, byte, False), 1, where, size)


HANDLERS: dict[str, Handler] = {
    "load": _load,
    "store": _store,
    "atomicrmw": _atomicrmw,
    "cmpxchg": _cmpxchg,
    "fence": _fence,
    "alloca": _alloca,
}

MODELS: dict[str, Model] = {
    **dict.fromkeys(("llvm.memcpy", "llvm.memcpy.inline"), lambda m, call, *args: copy(m, False, *args)),
    "llvm.memmove": lambda m, call, *args: copy(m, True, *args),
    **dict.fromkeys(("llvm.memset", "llvm.memset.inline"), lambda m, call, *args: fill(m, *args)),
    **dict.fromkeys(("llvm.lifetime.start", "llvm.lifetime.end"), _lifetime),
    "llvm.stacksave": _save_stack,
    "llvm.stackrestore": _restore_stack,
}
