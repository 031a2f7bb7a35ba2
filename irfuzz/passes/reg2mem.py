"""Demoting registers to stack slots, until no phi is left and no value crosses a block boundary."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.passes.contracts import ensures
from irfuzz.passes.declaration import function_pass


def can_demote(function: ir.Function) -> bool:
    """Funclet pads and `callbr` have edges with no room for a store."""
    return not any(inst.opcode in ("catchswitch", "cleanuppad", "callbr") for inst in function.instructions())


def _has_no_phis(function: ir.Function) -> bool:
    return not any(block.phis for block in function.blocks) or not can_demote(function)


def _is_block_local(function: ir.Function) -> bool:
    exempt = ir.Alloca | ir.Invoke  # the one names a slot; the other can only be stored in the next block
    values = [inst for inst in function.instructions() if not isinstance(inst, exempt) and inst.type.text != "token"]
    is_local = all(user.block is inst.block for inst in values for user in instructions_using(inst))
    return is_local or not can_demote(function)


@function_pass(
    strategies="reg2mem",
    llvm_twin="opt:reg2mem",
    debug_info="strict",
    contracts=[ensures("no phi remains", _has_no_phis), ensures("no value leaves its block", _is_block_local)],
)
def reg2mem(function: ir.Function) -> None:
    """Move phis, and values that are used outside their block, into stack slots."""
    if not can_demote(function):
        return
    for inst in escaping_values(function):
        demote_register(inst)
    for block in function.blocks:
        for phi in block.phis:
            demote_phi(phi)


def escaping_values(function: ir.Function) -> Iterator[ir.Instruction]:
    """The values to demote, each with room for a store after it. The caller may change the function meanwhile."""
    instructions = list(function.instructions())
    for inst in instructions:
        if isinstance(inst, ir.Invoke) and inst.is_used and (inst.normal.phis or len(inst.normal.predecessors) > 1):
            inst.block.split_edge(inst.normal, "invoke.done")  # the result exists on this edge alone
    for inst in instructions:
        if not ir.is_erased(inst) and _escapes(inst):
            yield inst


def _escapes(inst: ir.Instruction) -> bool:
    if inst.type.text == "token" or (isinstance(inst, ir.Alloca) and inst.block is inst.function.entry):
        return False
    return any(isinstance(user, ir.Phi) or user.block is not inst.block for user in instructions_using(inst))


def instructions_using(value: ir.Value) -> list[ir.Instruction]:
    """Those that could use a reloaded value instead. A lifetime marker must name its alloca directly."""
    return [user for user in value.users if isinstance(user, ir.Instruction) and not is_lifetime_marker(user)]


def demote_register(inst: ir.Instruction) -> None:
    """LLVM's DemoteRegToStack: store the value once it exists, and load it for every use."""
    slot = new_slot(inst)
    for user in instructions_using(inst):
        if isinstance(user, ir.Phi):
            # A phi reads at the end of the predecessor, and must have one value for all the edges from it.
            sources = dict.fromkeys(block for value, block in user.incoming if value is inst)
            loads = {block: load_before(block.terminator, slot) for block in sources}
            user.set_operands(tuple(loads.get(block, value) for value, block in user.incoming))
        else:
            user.replace_uses_of_with(inst, load_before(user, slot))
    store_before(after_definition(inst), inst, slot)


def demote_phi(phi: ir.Phi) -> None:
    """Each predecessor stores its value, and the block loads it first thing.

    The slot is the phi's own, so it does no harm that a predecessor also stores when it goes elsewhere.
    """
    slot, top = new_slot(phi), phi.block.first_insertion_point
    for block, value in {block: value for value, block in phi.incoming}.items():
        store_before(block.terminator, value, slot)
    load = ir.insert_ahead_of_records(ir.Load(phi.type, slot, name=phi.name), top)
    load.location = phi.location or ir.without_line(top.location)
    phi.replace_with(load)


def after_definition(inst: ir.Instruction) -> ir.Instruction:
    """The first place where code that uses `inst` can go."""
    if isinstance(inst, ir.Invoke):
        return inst.normal.first_insertion_point
    if isinstance(inst, ir.Phi) or inst.next is None:
        return inst.block.first_insertion_point
    return inst.next


def new_slot(inst: ir.Instruction) -> ir.Alloca:
    slot = ir.Alloca(inst.type, name=inst.name and f"{inst.name}.slot")
    return ir.insert_ahead_of_records(slot, inst.function.entry.first_insertion_point)


def load_before(anchor: ir.Instruction, slot: ir.Alloca) -> ir.Load:
    return ir.Builder(anchor).load(slot.allocated_type, slot, name="reload")


def store_before(anchor: ir.Instruction, value: ir.Value, slot: ir.Alloca) -> None:
    ir.Builder(anchor).store(value, slot)
