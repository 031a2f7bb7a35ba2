"""Keep a memory location in a register for the length of a loop: load it before, and store it at the exits."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import accessed_type, alignment, may_touch
from irfuzz.analysis.loop_forms import insert_preheaders
from irfuzz.analysis.loops import Loop
from irfuzz.analysis.speculation import is_safe_to_speculate

Access = ir.Load | ir.Store
MOST_LOCATIONS = 4


@irfuzz.function_pass
def scalar_promotion(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    for _ in range(MOST_LOCATIONS):
        if not any(promote_one(loop) for loop in insert_preheaders(fn).loops):
            return


def promote_one(loop: Loop) -> bool:
    body = [inst for block in loop.blocks for inst in block]
    exits = list(dict.fromkeys(loop.exits()))
    if loop.preheader is None or not exits or not all(map(stays_in_function, body)):
        return False
    for store in body:
        if not isinstance(store, ir.Store) or varies(store.pointer, loop):
            continue
        # Another thread may own the location, or it may be read-only, on a path that did not store.
        if not all(loop.info.tree.dominates(store.block, source) for source, _ in exits):
            continue
        accesses = [inst for inst in body if isinstance(inst, Access) and inst.pointer is store.pointer]
        if not all(each.is_simple and accessed_type(each) is store.value.type for each in accesses):
            continue
        if any(may_touch(inst, store) for inst in body if inst not in accesses):
            continue
        align = min(map(alignment, accesses))
        if initial := value_on_entry(loop, accesses, align):
            rewrite(loop, accesses, initial, exits, align)
            return True
    return False


def stays_in_function(inst: ir.Instruction) -> bool:
    if inst.is_terminator:
        return isinstance(inst, ir.Jump | ir.Branch | ir.Switch)
    return inst.always_continues


def varies(value: ir.Value, loop: Loop) -> bool:
    return isinstance(value, ir.Instruction) and value.block in loop


def value_on_entry(loop: Loop, accesses: list[Access], align: int) -> ir.Value | None:
    """None if the location cannot be read ahead of the loop."""
    first = accesses[0]
    always_runs = first.block is loop.header
    if always_runs and isinstance(first, ir.Store):
        return ir.poison(first.value.type)
    load = ir.Builder(loop.preheader.terminator).load(accessed_type(first), first.pointer, align, "promoted")
    if always_runs or is_safe_to_speculate(load):
        return load
    load.erase()
    return None


def rewrite(
    loop: Loop, accesses: list[Access], initial: ir.Value, exits: list[tuple[ir.Block, ir.Block]], align: int
) -> None:
    pointer = accesses[0].pointer
    landings = [source.split_edge(target, "promoted.exit") for source, target in exits]
    updater = ir.SSAUpdater(initial.type, "promoted")
    updater.define(loop.preheader, initial)
    for access in accesses:
        if isinstance(access, ir.Store):
            updater.define(access.block, access.value)

    stored: dict[ir.Block, ir.Value] = {}
    loaded: dict[ir.Value, ir.Value] = {}
    for access in accesses:
        if isinstance(access, ir.Store):
            stored[access.block] = access.value
        else:
            loaded[access] = stored.get(access.block) or updater.value_at_start(access.block)
    for block in landings:
        ir.Builder(block.first_insertion_point).store(updater.value_at_start(block), pointer, align)

    for load, value in loaded.items():
        while value in loaded:
            value = loaded[value]
        load.replace_all_uses_with(value)
    for access in accesses:
        access.erase()
