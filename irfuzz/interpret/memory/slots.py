"""Stack slots that are only loaded and stored whole, held as values and not in memory.

Unoptimized code has one for each variable. A run of one lane keeps them in memory, so that a trace shows them as they
are, and so that every difference is confirmed without this shortcut.
"""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.state.constants import Values, zeros
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import Lanes, merge, some

_TYPES = frozenset({ir.I8, ir.I16, ir.I32, ir.I64, ir.FLOAT, ir.DOUBLE, ir.PTR})
_ABOUT_THE_VALUE = frozenset({"dbg", "range", "nonnull", "noundef", "align"})


class Slot(Lanes):
    """What a slot holds. It stands in the place of the slot's address, which nothing else uses."""

    __slots__ = ()

    def __init__(self, value: Lanes) -> None:
        super().__init__(value.bits, value.poison, value.loose, value.undef, value.origin)


def _is_whole_access(slot: ir.Alloca, user: ir.User) -> bool:
    if isinstance(user, ir.Load):
        type = user.type
    elif isinstance(user, ir.Store) and user.value is not slot:
        type = user.value.type
    else:
        return False
    is_aligned = bool(user.align and slot.align and user.align <= slot.align)
    return type is slot.allocated_type and is_aligned and user.is_simple and user.metadata.keys() <= _ABOUT_THE_VALUE


def _fits(slot: ir.Alloca) -> bool:
    is_plain = slot.allocated_type in _TYPES and not slot.operands and slot.block is slot.function.entry
    return is_plain and all(_is_whole_access(slot, user) for user in slot.users)


def open_slot(m: Machine, inst: ir.Alloca) -> Slot | None:
    if m.lanes == 1 or m.choices.picks or (m.has_memory and m.memory.shifts is not None):
        return None
    known = m.inputs.survey.slots
    if not (known[inst] if inst in known else known.setdefault(inst, _fits(inst))):
        return None
    blank = zeros(m, inst.allocated_type)
    return Slot(Lanes(blank.bits, None, m.widths[inst.allocated_type].mask, True, blank.origin))


def load(m: Machine, type: ir.Type, held: Slot) -> Lanes:
    """Without the poison and unspecified bits of idle lanes."""
    value = Lanes(held.bits, origin=held.origin)
    if held.poison is not None and some(poison := held.poison & m.mask):
        value.poison = poison
    if held.loose is not None and some((loose := held.loose * m.mask) != 0):
        value.loose, value.undef = loose, held.undef
        value.bits = m.choices.uninitialised(m.site(type, 16), value)
    return value


def store(m: Machine, inst: ir.Store, values: Values) -> None:
    stored, slot = inst.operands
    is_on_all_lanes = inst.block is inst.function.entry  # that this call has
    values[slot] = Slot(values[stored] if is_on_all_lanes else merge(m.mask, values[stored], values[slot]))
