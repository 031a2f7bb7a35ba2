"""Hoists invariant instructions to the preheader, and sinks a loop's only store to an address into its exit."""

from irfuzz import ir
from irfuzz.analysis import alias
from irfuzz.analysis.dereferenceable import is_dereferenceable
from irfuzz.analysis.loop_forms import insert_preheaders
from irfuzz.analysis.loops import Loop
from irfuzz.analysis.promises import drop_ub_promises

ARITHMETIC = (ir.BinaryOp, ir.Compare, ir.Cast, ir.Select, ir.GetElementPtr, ir.UnaryOp)


def is_invariant(value: ir.Value, loop: Loop) -> bool:
    return not isinstance(value, ir.Instruction) or value.block not in loop


def always_runs(inst: ir.Instruction, loop: Loop) -> bool:
    if inst.block is not loop.header:
        return False
    earlier = inst.previous
    while earlier is not None and earlier.always_continues and not getattr(earlier, "volatile", False):
        earlier = earlier.previous
    return earlier is None


def cannot_trap(inst: ir.Instruction) -> bool:
    if inst.opcode in ("udiv", "urem"):
        return bool(ir.int_value(inst.rhs))
    if inst.opcode in ("sdiv", "srem"):
        return ir.int_value(inst.rhs) not in (None, 0, inst.type.scalar.mask)
    if isinstance(inst, ir.Load):
        size = alias.fixed_size(inst.type, inst.function.module.layout)
        return size is not None and is_dereferenceable(inst.pointer, size, alias.alignment(inst), inst.function)
    if isinstance(inst, ir.Call):
        return inst.has_attribute("speculatable")
    return True


def is_movable(inst: ir.Instruction, body: list[ir.Instruction]) -> bool:
    if isinstance(inst, ir.Load):
        return inst.is_unordered and not any(alias.may_overwrite(other, inst) for other in body)
    if inst.opcode == "call":
        if inst.has_side_effects or inst.bundles or inst.has_attribute("convergent") or inst.type is ir.VOID:
            return False
        return not inst.may_read_memory or not any(other.may_write_memory for other in body)
    return isinstance(inst, ARITHMETIC)


def hoist(loop: Loop) -> None:
    for inst in [inst for block in loop.blocks for inst in block]:
        body = [each for block in loop.blocks for each in block]
        if not all(is_invariant(operand, loop) for operand in inst.operands) or not is_movable(inst, body):
            continue
        if not always_runs(inst, loop):
            if not cannot_trap(inst):
                continue
            drop_ub_promises(inst)
        inst.move_before(loop.preheader.terminator)
        inst.location = ir.without_line(inst.location)


def sink_stores(loop: Loop) -> None:
    exits = list(loop.exits())
    if len(exits) != 1 or len(exits[0][1].predecessors) != 1:
        return
    exiting, after = exits[0]
    for store in [inst for block in loop.blocks for inst in block if isinstance(inst, ir.Store)]:
        others = [inst for block in loop.blocks for inst in block if inst is not store]
        if not store.is_simple or not is_invariant(store.pointer, loop) or store.block is not exiting:
            continue
        if all(other.always_continues for other in others) and not any(alias.may_touch(o, store) for o in others):
            store.move_before(after.first_insertion_point)


def licm(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    for loop in reversed(insert_preheaders(fn).loops):
        if loop.preheader is not None:
            hoist(loop)
            sink_stores(loop)
