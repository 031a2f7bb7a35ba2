"""Turn tail recursion into a loop, with an accumulator if one operation follows the call."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis import alias

IDENTITY = {"add": 0, "mul": 1, "and": -1, "or": 0, "xor": 0}


def find_site(fn):
    """A recursive call before a return, and the operation on its result if there is one."""
    for block in ir.reverse_postorder(fn):
        ret = block.terminator
        calls = [inst for inst in block if inst.opcode == "call" and inst.callee is fn]
        if not isinstance(ret, ir.Return) or not calls:
            continue
        call, step = calls[-1], None
        if call.signature is not fn.signature or call.bundles or call.convention != fn.convention:
            continue
        if ret.value is not None and ret.value is not call:
            step = ret.value
            if not isinstance(step, ir.BinaryOp) or step.opcode not in IDENTITY or not step.has_one_use:
                continue
            if call not in step.operands:
                continue
        if call.is_used and not call.has_one_use:
            continue
        after = list(block)[list(block).index(call) + 1 : -1]
        if all(can_run_earlier(inst) for inst in after):
            return call, step
    return None


def can_run_earlier(inst):
    if inst.opcode in ("udiv", "sdiv", "urem", "srem", "call"):
        return False
    return not inst.has_side_effects and not inst.may_read_memory


@irfuzz.function_pass
def tail_calls(fn: ir.Function) -> None:
    if fn.signature.variadic or fn.is_interposable:
        return
    if any("byval" in arg.attributes for arg in fn.args):
        return
    slots = [inst for inst in fn.instructions() if isinstance(inst, ir.Alloca)]
    if any(slot.block is not fn.entry or slot.operands for slot in slots):
        return
    # All turns share one frame.
    if any(alias.escapes(slot) for slot in slots):
        return
    calls = [inst for inst in fn.instructions() if isinstance(inst, ir.Call)]
    if any(alias.is_lifetime_marker(each) or each.tail == "musttail" for each in calls):
        return
    if (site := find_site(fn)) is None:
        return
    call, step = site
    entry = fn.entry
    header = entry.split_before(entry.first)
    for slot in slots:
        slot.move_before(entry.terminator)
    latch = call.block
    phis = [ir.Builder(header.first).phi(arg.type) for arg in fn.args]
    for arg, phi in zip(fn.args, phis, strict=True):
        arg.replace_all_uses_with(phi)
        phi.add_incoming(arg, entry)
    for phi, value in zip(phis, call.args, strict=True):
        phi.add_incoming(value, latch)
    latch.replace_terminator(ir.Jump(header))
    if step is not None:
        start = ir.const_int(step.type, IDENTITY[step.opcode])
        total = ir.Builder(header.first).phi(step.type, [(start, entry), (step, latch)])
        step.replace_uses_of_with(call, total)
        step.flags = frozenset()
        for block in fn.blocks:
            if isinstance(ret := block.terminator, ir.Return):
                ret.set_operand(0, ir.Builder(ret).binary(step.opcode, total, ret.value))
    call.erase()
