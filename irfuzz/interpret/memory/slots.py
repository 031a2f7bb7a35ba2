"""Stack slots that are only loaded and stored whole, held as values and not in memory.

Unoptimized code has one for each variable. A run of one lane that is not compiled keeps them in memory, so that a trace
shows them as they are, and so that every difference is confirmed without this shortcut.
"""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.inputs.promises import is_invariant
from irfuzz.interpret.state.constants import Values, zeros
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Lanes, Mask, either, merge, some

_TYPES = frozenset({ir.I8, ir.I16, ir.I32, ir.I64, ir.FLOAT, ir.DOUBLE, ir.PTR})
_HARMLESS = frozenset({"dbg", "range", "nonnull", "noundef", "align", "tbaa"})
_START, _END = ir.INTRINSICS["lifetime.start"], ir.INTRINSICS["lifetime.end"]


class Slot(Lanes):
    """What a slot holds. It stands in the place of the slot's address, which nothing else uses.

    The lanes in `dead`, if any, are outside its lifetime. `latest` is the last value stored, with its lanes.
    """

    __slots__ = ("dead", "latest", "type")

    def __init__(self, type: ir.Type, value: Lanes, dead: Array, latest: tuple[Lanes, Mask] | None = None) -> None:
        super().__init__(value.bits, value.poison, value.loose, value.undef, value.origin)
        self.type, self.dead, self.latest = type, dead, latest


def starts_lifetime(user: ir.User) -> bool:
    return isinstance(user, ir.Call) and user.intrinsic is _START


def has_lifetime(layout: ir.DataLayout, slot: ir.Alloca) -> bool:
    return any(map(starts_lifetime, slot.users))


def _is_marker(user: ir.User) -> bool:
    if not isinstance(user, ir.Call) or user.intrinsic not in (_START, _END):
        return False
    return not user.bundles and not user.tail and user.metadata.keys() <= {"dbg"}


def _accessed_type(slot: ir.Alloca, user: ir.User) -> ir.Type | None:
    """None unless it is a plain access."""
    if isinstance(user, ir.Load):
        type = user.type
    elif isinstance(user, ir.Store) and user.value is not slot:
        type = user.value.type
    else:
        return None
    is_aligned = bool(user.align and slot.align and user.align <= slot.align)
    is_plain = user.is_simple and user.metadata.keys() <= _HARMLESS and not is_invariant(user)
    return type if is_aligned and is_plain else None


def held_type(layout: ir.DataLayout, slot: ir.Alloca) -> ir.Type | None:
    """The one type of all its accesses, which have no tags that could conflict. rustc allocates arrays of bytes."""
    if slot.operands or slot.block is not slot.function.entry:
        return None
    accesses = [user for user in slot.users if not _is_marker(user)]
    types = {_accessed_type(slot, user) for user in accesses} or {ir.I8}
    if len(types) > 1 or (type := types.pop()) is None or type not in _TYPES:
        return None
    tags = {user.metadata.get("tbaa") for user in accesses if isinstance(user, ir.Instruction)} - {None}
    has_room = cells.size_of(layout, slot.allocated_type) >= cells.size_of(layout, type)
    return type if len(tags) <= 1 and (has_room or not accesses) else None


def blank(m: Machine, type: ir.Type) -> Lanes:
    zero = zeros(m, type)
    return Lanes(zero.bits, None, m.widths[type].mask, True, zero.origin)


def open_slot(m: Machine, inst: ir.Alloca) -> Slot | None:
    if m.lanes == 1 or m.choices.picks or (m.has_memory and m.memory.shifts is not None):
        return None
    if (type := m.fact(held_type, inst)) is None:
        return None
    return Slot(type, blank(m, type), m.mask if m.fact(has_lifetime, inst) else None)


def mark_lifetime(m: Machine, marker: ir.Call, values: Values) -> None:
    old = values[slot := marker.args[-1]]
    if not starts_lifetime(marker):
        values[slot] = Slot(old.type, old, either(old.dead, m.mask))
        return
    dead = old.dead > m.mask if old.dead is not None and some(old.dead > m.mask) else None
    values[slot] = Slot(old.type, merge(m.mask, blank(m, old.type), old), dead)


def load(m: Machine, type: ir.Type, slot: Slot) -> Lanes:
    """Without the poison and unspecified bits of idle lanes."""
    held: Lanes = slot
    dead = slot.dead
    if slot.latest and (slot.latest[1] is m.mask or not some(m.mask > slot.latest[1])):
        held, dead = slot.latest[0], None
    value = Lanes(held.bits, origin=held.origin)
    if (poison := either(held.poison, dead)) is not None and some(poison := poison & m.mask):
        value.poison = poison
    if held.loose is not None and some((loose := held.loose * m.mask) != 0):
        value.loose, value.undef = loose, held.undef
        value.bits = m.choices.uninitialised(m.site(type, 16), value)
    return value


def store_outside_lifetime(m: Machine, lanes: Array) -> None:
    m.undefined(lanes, "use after lifetime end: write to a stack object")


def store(m: Machine, inst: ir.Store, values: Values) -> None:
    stored, slot = inst.operands
    old = values[slot]
    store_outside_lifetime(m, old.dead)
    is_on_all_lanes = inst.block is inst.function.entry  # that this call has
    value = values[stored]
    values[slot] = Slot(old.type, value if is_on_all_lanes else merge(m.mask, value, old), old.dead, (value, m.mask))
