"""Folding, merging and flattening branches."""

from irfuzz import ir

CHEAP = ir.BinaryOp | ir.Compare | ir.Cast | ir.Select | ir.GetElementPtr


def simplify_cfg(fn):
    rules = (fold_constant, switch_to_range, merge_with_next, skip_empty, hoist_store, join_conditions, speculate)
    fn.erase_unreachable_blocks()
    while any(rule(block) for block in fn.blocks for rule in rules):
        fn.erase_unreachable_blocks()


def set_terminator(block, new):
    """`new` has some of the edges of the old terminator."""
    old, dropped = block.terminator, block.successors
    ir.Builder(old).insert(new)
    old.erase()
    for successor in block.successors:
        dropped.remove(successor)
    for successor in dropped:
        successor.remove_predecessor(block)
    return True


def fold_constant(block):
    match block.terminator:
        case ir.Branch(ir.ConstantInt(value=taken), if_true, if_false):
            return set_terminator(block, ir.Jump(if_true if taken else if_false))
        case ir.Switch(ir.ConstantInt() as value, default, cases):
            return set_terminator(block, ir.Jump(dict(cases).get(value, default)))
    return False


def switch_to_range(block):
    switch = block.terminator
    if not isinstance(switch, ir.Switch) or len({target for _, target in switch.cases}) != 1:
        return False
    numbers = sorted(constant.value for constant, _ in switch.cases)
    if numbers[-1] - numbers[0] + 1 != len(numbers):
        return False
    builder = ir.Builder(switch)
    inside = builder.compare("ule", builder.sub(switch.value, numbers[0]), len(numbers) - 1)
    return set_terminator(block, ir.Branch(inside, switch.cases[0][1], switch.default))


def merge_with_next(block):
    jump = block.terminator
    if not isinstance(jump, ir.Jump) or len(jump.target.predecessors) != 1:
        return False
    following = jump.target
    for phi in following.phis:
        phi.replace_with(phi.operands[0])
    for successor in following.successors:
        for phi in successor.phis:
            phi.replace_incoming_block(following, block)
    jump.erase()
    for inst in following:
        block.append(inst.unlink())
    following.erase()
    return True


def skip_empty(block):
    jump = block.first
    if not isinstance(jump, ir.Jump) or jump.target is block or len(block.predecessors) != 1:
        return False
    source, target = block.predecessors[0], jump.target
    if not isinstance(source.terminator, ir.Branch | ir.Switch):
        return False
    if source in target.predecessors and any(
        phi.value_from(source) is not phi.value_from(block) for phi in target.phis
    ):
        return False
    for phi in target.phis:
        phi.add_incoming(phi.value_from(block), source)
    source.terminator.replace_uses_of_with(block, target)
    return True


def hoist_store(block):
    """Both arms start with the same store."""
    branch = block.terminator
    if not isinstance(branch, ir.Branch) or any(len(arm.predecessors) != 1 for arm in block.successors):
        return False
    store, other = branch.if_true.first, branch.if_false.first
    if not all(isinstance(each, ir.Store) and each.is_simple and each.align for each in (store, other)):
        return False
    if store.operands != other.operands:
        return False
    ir.Builder(branch).store(store.value, store.pointer, min(store.align, other.align))
    store.erase()
    other.erase()
    return True


def is_cheap_and_safe(inst):
    return isinstance(inst, CHEAP) and inst.opcode not in ("udiv", "sdiv", "urem", "srem")


def can_flatten(arm):
    body = arm.instructions[:-1]
    return len(arm.predecessors) == 1 and len(body) <= 3 and all(map(is_cheap_and_safe, body))


def join_conditions(block):
    """if (a) { if (b) goto then; } goto otherwise;"""
    outer = block.terminator
    if not isinstance(outer, ir.Branch) or not can_flatten(outer.if_true):
        return False
    arm, inner, otherwise = outer.if_true, outer.if_true.terminator, outer.if_false
    if not isinstance(inner, ir.Branch) or inner.if_false is not otherwise or inner.if_true is otherwise:
        return False
    if any(phi.value_from(block) is not phi.value_from(arm) for phi in otherwise.phis):
        return False
    for inst in arm.instructions[:-1]:
        inst.move_before(outer)
    outer.condition = ir.Builder(outer).select(outer.condition, inner.condition, ir.FALSE)
    return set_terminator(arm, ir.Jump(inner.if_true))


def speculate(block):
    """A triangle becomes selects."""
    branch = block.terminator
    if not isinstance(branch, ir.Branch):
        return False
    for arm, join in (block.successors, block.successors[::-1]):
        if can_flatten(arm) and isinstance(arm.terminator, ir.Jump) and arm.terminator.target is join:
            for inst in arm.instructions[:-1]:
                inst.move_before(branch)
            for phi in join.phis:
                choices = [phi.value_from(arm), phi.value_from(block)]
                if arm is branch.if_false:
                    choices.reverse()
                phi.set_operand(phi.blocks.index(block), ir.Builder(branch).select(branch.condition, *choices))
            return set_terminator(block, ir.Jump(join))
    return False
