"""Turn a function's calls of itself in tail position into a loop, with an accumulator where one is needed."""

from __future__ import annotations

from dataclasses import dataclass

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import accessed_type
from irfuzz.analysis.speculation import is_safe_to_speculate, speculate

IDENTITY = {"add": 0, "mul": 1, "and": -1, "or": 0, "xor": 0}
PASSED_IN_MEMORY = {"byval", "inalloca", "preallocated", "swifterror"}


@dataclass(frozen=True)
class Site:
    """A call, what must move above it, and the operation that its result goes through before it is returned."""

    call: ir.Call
    movable: list[ir.Instruction]
    step: ir.BinaryOp | None


@irfuzz.function_pass
def tail_recursion(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    if not can_reuse_frame(fn):
        return
    sites = [site for block in fn.blocks if (site := find_site(block))]
    opcode = next((site.step.opcode for site in sites if site.step), None)
    if sites:
        make_loop(fn, [site for site in sites if site.step is None or site.step.opcode == opcode], opcode)


def can_reuse_frame(fn: ir.Function) -> bool:
    if fn.signature.variadic or fn.is_interposable:
        return False
    if any(arg.attributes.keys() & PASSED_IN_MEMORY for arg in fn.args):
        return False
    for inst in fn.instructions():
        if isinstance(inst, ir.Alloca) and not is_plain_variable(inst):
            return False
        if isinstance(inst, ir.OpaqueInstruction) or "noalias" in inst.metadata:  # scopes hold for one invocation
            return False
        if isinstance(inst, ir.Call):
            callee = inst.called_function
            attributes = inst.attributes.keys() | (callee.attributes if callee else ())
            if inst.tail == "musttail" or attributes & {"returns_twice", "convergent"}:
                return False
    return True


def is_plain_variable(slot: ir.Alloca) -> bool:
    """Whether it is only loaded and stored, so that no other invocation can reach it."""
    if slot.block is not slot.function.entry or slot.operands:
        return False
    if not isinstance(slot.allocated_type, ir.IntType | ir.FloatType | ir.PointerType):
        return False
    return all(
        isinstance(user, ir.Load | ir.Store)
        and user.is_simple
        and accessed_type(user) is slot.allocated_type
        and not (isinstance(user, ir.Store) and user.value is slot)
        for user in slot.users
    )


def find_site(block: ir.Block) -> Site | None:
    fn, ret = block.function, block.terminator
    call = next((inst for inst in reversed(block) if isinstance(inst, ir.Call) and inst.callee is fn), None)
    if not isinstance(ret, ir.Return) or call is None or call.bundles or call.tail == "notail":
        return None
    if call.signature is not fn.signature or call.convention != fn.convention:
        return None
    if any(attributes.keys() & PASSED_IN_MEMORY for attributes in call.param_attributes):
        return None
    between = block.instructions[block.instructions.index(call) + 1 : -1]
    step = None
    if isinstance(ret.value, ir.BinaryOp) and ret.value.operands.count(call) == 1:
        step = ret.value
        if step.opcode not in IDENTITY or not step.has_one_use:
            return None
        between.remove(step)
    elif ret.value is not None and ret.value is not call:
        return None
    return Site(call, between, step) if all(can_move_above(inst, call) for inst in between) else None


def can_move_above(inst: ir.Instruction, call: ir.Call) -> bool:
    return call not in inst.operands and is_safe_to_speculate(inst) and not inst.may_read_memory


def make_loop(fn: ir.Function, sites: list[Site], opcode: str | None) -> None:
    entry = fn.entry
    header = entry.split_before(entry.instructions[0], "tailrecurse")
    for slot in [inst for inst in header if isinstance(inst, ir.Alloca)]:
        # Each invocation had a fresh slot, and what the last one left there may be poison.
        ir.Builder(slot).store(ir.undef(slot.allocated_type), slot, align=1)
        slot.move_before(entry.terminator)
    parameters = [ir.Builder(header).phi(arg.type, name=arg.name and f"{arg.name}.tr") for arg in fn.args]
    for arg, phi in zip(fn.args, parameters, strict=True):
        arg.replace_all_uses_with(phi)
        phi.add_incoming(arg, entry)
    total = None
    if opcode:
        total = ir.Builder(header).phi(fn.return_type, [(ir.const_int(fn.return_type, IDENTITY[opcode]), entry)])

    for site in sites:
        call, step, block = site.call, site.step, site.call.block
        for inst in site.movable:
            speculate(inst, call)
        for phi, value in zip(parameters, call.args, strict=True):
            phi.add_incoming(value, block)
        block.replace_terminator(ir.Jump(header))
        if total and step:
            step.replace_uses_of_with(call, total)
            step.flags = frozenset()
        if total:
            total.add_incoming(step or total, block)
        call.erase()

    for block in fn.blocks:
        ret = block.terminator
        if opcode and total and isinstance(ret, ir.Return) and ret.value is not None:
            ret.set_operand(0, ir.Builder(ret).binary(opcode, total, ret.value))
