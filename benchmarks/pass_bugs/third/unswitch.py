"""Test an invariant condition ahead of its loop, and give each outcome a copy of the loop."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders
from irfuzz.analysis.loops import Loop
from irfuzz.analysis.speculation import is_safe_to_speculate, speculate

MOST_ROUNDS = 2
MOST_INSTRUCTIONS = 60


@irfuzz.function_pass
def unswitch(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    for _ in range(MOST_ROUNDS):
        loops = insert_preheaders(fn)
        for loop in loops.loops:
            body = [inst for block in loop.blocks for inst in block]
            if loop.preheader is None or len(body) > MOST_INSTRUCTIONS or not all(map(can_copy, body)):
                continue
            if test := next((inst for inst in body if is_test(inst) and make_invariant(inst.operands[0], loop)), None):
                form_lcssa(loops)
                split(loop, test)
                fn.erase_unreachable_blocks()
                break
        else:
            return


def can_copy(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        if not {"convergent", "noduplicate"}.isdisjoint([*inst.attributes, *(callee.attributes if callee else ())]):
            return False
    return not isinstance(inst, ir.Alloca | ir.OpaqueInstruction) and inst.type.text != "token"


def is_test(inst: ir.Instruction) -> bool:
    match inst:
        case ir.Branch(condition) | ir.Select(condition):
            return condition.type is ir.I1 and not isinstance(condition, ir.Constant)
        case ir.Switch(value, _, cases):
            return bool(cases) and not isinstance(value, ir.Constant)
    return False


def make_invariant(value: ir.Value, loop: Loop) -> bool:
    """Whether it is known before the loop, after hoisting what can be."""
    if not isinstance(value, ir.Instruction) or value.block not in loop:
        return True
    # The operands go first: hoisting them drops promises that this one's safety may rest on.
    if isinstance(value, ir.Phi) or not all(make_invariant(operand, loop) for operand in value.operands):
        return False
    if value.may_read_memory or not is_safe_to_speculate(value):
        return False
    speculate(value, loop.preheader.terminator)
    return True


def is_tested_on_entry(test: ir.Instruction, loop: Loop) -> bool:
    """Whether entering the loop with a poison or undef condition is undefined behaviour already."""
    if test.block is not loop.header or isinstance(test, ir.Select):
        return False
    return all(inst.always_continues and not getattr(inst, "volatile", False) for inst in loop.header)


def split(loop: Loop, test: ir.Instruction) -> None:
    """The copy runs if the tested value is `special`, and the old loop if it is not."""
    preheader, blocks, value = loop.preheader, loop.blocks, test.operands[0]
    special = test.cases[0][0] if isinstance(test, ir.Switch) else ir.TRUE
    exits = list(loop.exits())
    twins: dict[ir.Value, ir.Value] = {}
    copies = ir.clone_blocks(blocks, preheader.function, twins)
    for source, target in exits:
        for phi in target.phis:
            leaving = phi.value_from(source)
            phi.add_incoming(twins.get(leaving, leaving), twins[source])

    builder = ir.Builder(preheader.terminator)
    chosen = value if is_well_defined(value) or is_tested_on_entry(test, loop) else builder.freeze(value)
    if isinstance(test, ir.Switch):
        chosen = builder.compare("eq", chosen, special)
    preheader.replace_terminator(ir.Branch(chosen, copies[0], loop.header))

    assume(copies, value, special)
    if isinstance(test, ir.Switch):
        test.block.replace_terminator(ir.Switch(value, test.default, test.cases[1:]))
    else:
        assume(blocks, value, ir.FALSE)


def assume(blocks: list[ir.Block], value: ir.Value, constant: ir.Constant) -> None:
    for block in blocks:
        for inst in block:
            inst.replace_uses_of_with(value, constant)
        match block.terminator:
            case ir.Branch(ir.ConstantInt(value=taken), if_true, if_false):
                block.replace_terminator(ir.Jump(if_true if taken else if_false))
