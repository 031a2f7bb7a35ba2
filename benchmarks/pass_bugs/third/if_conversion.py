"""Run short conditional blocks always: phis become selects, and two branches to one block become one branch."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import alignment
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.promises import drop_ub_promises
from irfuzz.analysis.speculation import is_safe_to_speculate
from irfuzz.ir import match as m

MOST_INSTRUCTIONS = 6


@irfuzz.function_pass
def if_conversion(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    while any(flatten(block) or merge_branches(block) for block in fn.blocks if is_fork(block)):
        pass


def is_fork(block: ir.Block) -> bool:
    return isinstance(branch := block.terminator, ir.Branch) and branch.if_true is not branch.if_false


def is_arm(block: ir.Block) -> bool:
    return len(block.predecessors) == 1 and isinstance(block.terminator, ir.Jump)


def can_run_always(insts: list[ir.Instruction]) -> bool:
    return len(insts) <= MOST_INSTRUCTIONS and all(map(is_cheap_and_safe, insts))


def is_cheap_and_safe(inst: ir.Instruction) -> bool:
    match inst:
        case m.UDiv(_, divisor) | m.URem(_, divisor):
            return isinstance(divisor, m.Int) and divisor.unsigned_value != 0
        case m.SDiv(_, divisor) | m.SRem(_, divisor):
            return isinstance(divisor, m.Int) and divisor.signed_value not in (0, -1)
        case ir.Load(pointer):
            while isinstance(pointer, ir.GetElementPtr):
                pointer = pointer.pointer
            # A pointer that is hoisted too is no longer known to be dereferenceable.
            if isinstance(pointer, ir.Instruction) and pointer.block is inst.block:
                return False
    return is_safe_to_speculate(inst)


def hoist(insts: list[ir.Instruction], branch: ir.Instruction) -> None:
    for inst in insts:
        drop_ub_promises(inst)
        inst.move_before(branch).location = ir.without_line(inst.location)


def flatten(head: ir.Block) -> bool:
    """Fold a triangle or a diamond."""
    branch = head.terminator
    left, right = head.successors
    if is_arm(left) and is_arm(right) and left.successors == right.successors:
        sources, join = [left, right], left.successors[0]
    elif is_arm(left) and left.successors == [right]:
        sources, join = [left, head], right
    elif is_arm(right) and right.successors == [left]:
        sources, join = [head, right], left
    else:
        return False
    arms = [block for block in sources if block is not head]
    insts = [inst for arm in arms for inst in arm.instructions[:-1]]
    earlier = earlier_store(head, insts[-1]) if insts and len(arms) == 1 else None
    store = insts.pop() if earlier else None
    if not can_run_always(insts):
        return False

    hoist(insts, branch)
    builder = ir.Builder(branch)
    if store:
        values = [earlier.value if source is head else store.value for source in sources]
        builder.store(builder.select(branch.condition, *values), store.pointer, alignment(earlier))
    for phi in join.phis:
        merged = choose(builder, branch.condition, *map(phi.value_from, sources))
        for source in sources:
            phi.remove_incoming(source)
        phi.add_incoming(merged, head)
    builder.jump(join)
    branch.erase()
    for arm in arms:
        arm.erase()
    return True


def earlier_store(head: ir.Block, store: ir.Instruction) -> ir.Store | None:
    """A store that shows the location to be writable, and says what it holds at the end of `head`."""
    if not isinstance(store, ir.Store) or not store.is_simple:
        return None
    for inst in reversed(head):
        if isinstance(inst, ir.Store) and inst.pointer is store.pointer:
            return inst if inst.is_simple and inst.value.type is store.value.type else None
        if inst.may_write_memory:
            return None
    return None


def choose(builder: ir.Builder, condition: ir.Value, if_true: ir.Value, if_false: ir.Value) -> ir.Value:
    for kept, other in ((if_true, if_false), (if_false, if_true)):
        if other is kept or isinstance(other, ir.Poison):
            return kept
        if isinstance(other, ir.Undef) and isinstance(kept, ir.Constant | ir.Argument) and is_well_defined(kept):
            return kept
    return builder.select(condition, if_true, if_false)


def merge_branches(head: ir.Block) -> bool:
    """Fold `if (a) if (b) goto far; goto common`, whichever way round the two tests are."""
    branch = head.terminator
    for side, common in (head.successors, head.successors[::-1]):
        if len(side.predecessors) != 1 or not is_fork(side) or common not in side.successors:
            continue
        if any(phi.value_from(head) is not phi.value_from(side) for phi in common.phis):
            continue
        *insts, second = side.instructions
        if not can_run_always(insts):
            continue
        hoist(insts, branch)
        builder = ir.Builder(branch)
        far = second.if_false if second.if_true is common else second.if_true
        enters = branch.condition if branch.if_true is side else builder.xor(branch.condition, 1)
        goes_on = second.condition if second.if_true is far else builder.xor(second.condition, 1)
        both = builder.select(enters, goes_on, ir.FALSE)
        side.replace_terminator(ir.Branch(both, far, common))
        head.replace_terminator(ir.Jump(side))
        head.absorb(side)
        return True
    return False
