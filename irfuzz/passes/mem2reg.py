"""Promoting stack slots to registers: each slot is one variable for `ir.SSAUpdater`."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.passes.contracts import CFG_UNCHANGED, leaves_none
from irfuzz.passes.declaration import function_pass


def is_promotable(inst: ir.Instruction) -> bool:
    """Whether it is a slot in the entry block that is only ever loaded and stored whole."""
    if not isinstance(inst, ir.Alloca) or inst.operands or inst.block is not inst.function.entry:
        return False
    return all(is_lifetime_marker(user) or _accesses_whole(user, inst) for user in inst.users)


def _accesses_whole(user: ir.User, slot: ir.Alloca) -> bool:
    match user:
        case ir.Load():
            return user.is_simple and user.type is slot.allocated_type
        case ir.Store():
            return user.is_simple and user.value.type is slot.allocated_type and user.value is not slot
    return False


@function_pass(
    strategies="mem2reg",
    llvm_twin="opt:mem2reg",
    debug_info="strict",
    contracts=[CFG_UNCHANGED, leaves_none("no promotable alloca remains", is_promotable)],
)
def mem2reg(function: ir.Function) -> None:
    """Turn stack slots that are only loaded and stored into registers and phis."""
    # Promoting a slot that held the address of another can make that one promotable.
    while slots := [inst for inst in function.entry if isinstance(inst, ir.Alloca) and is_promotable(inst)]:
        declarations = _take_declarations(function, slots)
        slot_of = {user: slot for slot in slots for user in slot.users}
        accesses: dict[ir.Alloca, list[ir.Instruction]] = {slot: [] for slot in slots}
        for inst in (inst for block in ir.reverse_postorder(function) for inst in block if inst in slot_of):
            accesses[slot_of[inst]].append(inst)
        for slot in slots:
            _promote(slot, accesses[slot], declarations[slot])


def _promote(slot: ir.Alloca, accesses: list[ir.Instruction], declarations: list[ir.DebugRecord]) -> None:
    """`accesses` are the reachable ones, each after those that dominate it."""
    uninitialised = ir.undef(slot.allocated_type)
    updater = ir.SSAUpdater(slot.allocated_type, slot.name, uninitialised)
    written: dict[ir.Block, ir.Value] = {}
    locally: dict[ir.Load, ir.Value | None] = {}
    for inst in accesses:
        if isinstance(inst, ir.Load):
            locally[inst] = written.get(inst.block)
        else:
            written[inst.block] = inst.value if isinstance(inst, ir.Store) else uninitialised  # a lifetime marker
            updater.define(inst.block, written[inst.block])
            _describe(declarations, written[inst.block], inst)
    loaded: dict[ir.Value, ir.Value] = {}
    for load, value in locally.items():
        value = value or updater.value_at_start(load.block)
        loaded[load] = loaded.get(value, value)  # what was stored may be an earlier load
    for phi in updater.phis:
        _describe(declarations, phi, phi.block.first_insertion_point)
    for user in slot.users:
        assert isinstance(user, ir.Instruction)
        if isinstance(user, ir.Load):
            user.replace_all_uses_with(loaded.get(user) or ir.poison(user.type))
        user.erase()
    slot.erase()


def _take_declarations(function: ir.Function, slots: list[ir.Alloca]) -> dict[ir.Value, list[ir.DebugRecord]]:
    """Remove each `#dbg_declare` that says a variable lives in a slot; `_describe` follows its value instead."""
    declarations: dict[ir.Value, list[ir.DebugRecord]] = {slot: [] for slot in slots}
    for inst in function.instructions():
        for record in inst.debug_records:
            if record.kind == "declare" and record.values and record.values[0] in declarations:
                computation, _ = ir.split_fragment(record.nodes[1])
                if not computation:
                    declarations[record.values[0]].append(record)
                record.set_values(())
                inst.debug_records = tuple(other for other in inst.debug_records if other is not record)
    return declarations


def _describe(declarations: list[ir.DebugRecord], value: ir.Value, before: ir.Instruction) -> None:
    for declared in declarations:
        location = ir.without_line(declared.location) or declared.location
        before.debug_records += (ir.DebugRecord("value", (value,), declared.nodes, location),)
