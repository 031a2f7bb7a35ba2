"""Move an instruction into the one successor that needs it, and merge the matching ends of blocks that join."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import may_overwrite
from irfuzz.analysis.promises import intersect_promises
from irfuzz.analysis.structure import operation_key

PINNED = ir.Phi | ir.Alloca | ir.LandingPad | ir.OpaqueInstruction
MERGEABLE = ir.BinaryOp | ir.Compare | ir.Cast | ir.GetElementPtr | ir.Load | ir.Store


@irfuzz.function_pass
def sink(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    tree, order = ir.DominatorTree(fn), ir.reverse_postorder(fn)
    for block in order:
        sink_into_successors(block, tree)
    for block in order:
        while merge_last_instructions(block):
            pass


def sink_into_successors(block: ir.Block, tree: ir.DominatorTree) -> None:
    if len(block.successors) < 2:
        return
    targets = [successor for successor in block.successors if len(successor.predecessors) == 1]
    targets = [target for target in targets if not isinstance(target.first_insertion_point, ir.OpaqueInstruction)]
    writers: list[ir.Instruction] = []
    for inst in reversed(block):
        if inst.may_write_memory:
            writers.append(inst)
        if not inst.is_used or not can_sink(inst, writers):
            continue
        for target in targets:
            if all(tree.dominates(target, block_of(use)) for use in inst.uses):
                inst.move_before(target.first_insertion_point)
                inst.location = ir.without_line(inst.location)
                break


def block_of(use: ir.Use) -> ir.Block:
    assert isinstance(use.user, ir.Instruction)
    return use.user.blocks[use.operand_index] if isinstance(use.user, ir.Phi) else use.user.block


def can_sink(inst: ir.Instruction, writers: list[ir.Instruction]) -> bool:
    """Whether it may go past the rest of its block, of which `writers` may write memory."""
    if inst.is_terminator or isinstance(inst, PINNED) or inst.type.text == "token":
        return False
    if inst.has_side_effects:
        return False
    if isinstance(inst, ir.Load):
        return not any(may_overwrite(writer, inst) for writer in writers)
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        is_convergent = "convergent" in inst.attributes or (callee is not None and "convergent" in callee.attributes)
        # Even a call that reads nothing may need its arguments to be dereferenceable still.
        return not is_convergent and not writers
    return True


def merge_last_instructions(join: ir.Block) -> bool:
    sources = join.predecessors
    if len(sources) != 2 or not all(isinstance(source.terminator, ir.Jump) for source in sources):
        return False
    left, right = sources
    a, b = left.terminator.previous, right.terminator.previous
    if not isinstance(a, MERGEABLE) or not isinstance(b, MERGEABLE) or operation_key(a) != operation_key(b):
        return False
    result = next((phi for phi in join.phis if phi.value_from(left) is a and phi.value_from(right) is b), None)
    if any(user is not result for user in a.users + b.users):
        return False
    differing = [index for index, operand in enumerate(a.operands) if operand is not b.operands[index]]
    if len(differing) > 1 or not all(can_vary(a, index) for index in differing):
        return False

    for index in differing:
        incoming = [(a.operands[index], left), (b.operands[index], right)]
        a.set_operand(index, ir.Builder(join).phi(a.operands[index].type, incoming))
    intersect_promises(a, b)
    a.location = ir.merged_location(a.location, b.location)
    ir.insert_ahead_of_records(a.unlink(), join.first_insertion_point)
    if result is not None:
        result.replace_with(a)
    b.erase()
    return True


def can_vary(inst: ir.Instruction, index: int) -> bool:
    """The later indices of a getelementptr may name fields, and those must be constants."""
    return not isinstance(inst, ir.GetElementPtr) or index < 2
