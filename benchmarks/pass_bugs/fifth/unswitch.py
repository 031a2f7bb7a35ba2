"""Test an invariant condition once, ahead of two copies of its loop."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders, uses_outside
from irfuzz.analysis.loops import LoopInfo


def is_invariant(value, loop):
    return isinstance(value, ir.Argument) or (isinstance(value, ir.Instruction) and value.block not in loop)


def find_condition(loop):
    """The invariant condition of a branch or a select, or an invariant half of one."""
    for block in loop.blocks:
        for inst in block:
            if not isinstance(inst, ir.Branch | ir.Select) or inst.condition.type is not ir.I1:
                continue
            candidates = [inst.condition]
            if isinstance(inst.condition, ir.BinaryOp) and inst.condition.opcode in ("and", "or"):
                candidates += inst.condition.operands
            for candidate in candidates:
                if is_invariant(candidate, loop):
                    return candidate, inst
    return None


def always_branches_on(condition, user, loop):
    """Whether poison in the condition was undefined behaviour already."""
    if not isinstance(user, ir.Branch) or user.condition is not condition:
        return False
    return user.block is loop.header and all(inst.always_continues for inst in list(user.block)[:-1])


def assume(blocks, condition, constant):
    for block in blocks:
        for inst in block:
            inst.replace_uses_of_with(condition, constant)


def split(fn, loop, condition, user):
    blocks, preheader = list(loop.blocks), loop.preheader
    exits = list(dict.fromkeys(target for _, target in loop.exits()))
    test = condition
    if not always_branches_on(condition, user, loop):
        test = ir.Builder(preheader.terminator).freeze(condition)
    copies = {}
    ir.clone_blocks(blocks, fn, copies)
    for target in exits:
        for phi in target.phis:
            for value, source in list(phi.incoming):
                if source in blocks:
                    phi.add_incoming(copies.get(value, value), copies[source])
    preheader.replace_terminator(ir.Branch(test, loop.header, copies[loop.header]))
    assume(blocks, condition, ir.TRUE)
    assume([copies[block] for block in blocks], condition, ir.FALSE)


@irfuzz.function_pass
def unswitch(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    insert_preheaders(fn)
    loops = LoopInfo(fn)
    form_lcssa(loops)
    for loop in loops.loops:
        body = [inst for block in loop.blocks for inst in block]
        if loop.preheader is None or not all(ir.can_duplicate(inst) for inst in body):
            continue
        if any(isinstance(inst, ir.Alloca) or uses_outside(inst, loop) for inst in body):
            continue
        if found := find_condition(loop):
            split(fn, loop, *found)
            return
