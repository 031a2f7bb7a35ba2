"""Skips empty blocks, flattens triangles, merges branches to one target, and makes range checks of switches."""

from irfuzz import ir
from irfuzz.analysis.promises import drop_ub_promises
from irfuzz.analysis.speculation import is_safe_to_speculate


def agree(target: ir.Block, a: ir.Block, b: ir.Block) -> bool:
    return all(phi.value_from(a) is phi.value_from(b) for phi in target.phis)


def skip_empty(block: ir.Block) -> bool:
    if block is block.function.entry or not isinstance(block.first, ir.Jump) or block.first.target is block:
        return False
    target, sources = block.first.target, block.predecessors
    if not all(isinstance(source.terminator, ir.Jump | ir.Branch | ir.Switch) for source in sources):
        return False
    if not all(agree(target, block, source) for source in sources if source in target.predecessors):
        return False
    for phi in target.phis:
        for source in sources:
            phi.add_incoming(phi.value_from(block), source)
    for source in dict.fromkeys(sources):
        source.terminator.replace_uses_of_with(block, target)
    return True


def flatten_triangle(block: ir.Block) -> bool:
    branch = block.terminator
    if not isinstance(branch, ir.Branch):
        return False
    for side, join in ((branch.if_true, branch.if_false), (branch.if_false, branch.if_true)):
        if side.predecessors != [block] or side.phis or not isinstance(side.terminator, ir.Jump):
            continue
        body = list(side)[:-1]
        if side.terminator.target is not join or len(body) > 3:
            continue
        if not all(is_safe_to_speculate(inst) and not inst.may_read_memory for inst in body):
            continue
        for inst in body:
            drop_ub_promises(inst)
            inst.move_before(branch)
        for phi in join.phis:
            pair = [phi.value_from(side), phi.value_from(block)]
            chosen = ir.Builder(branch).select(branch.condition, *(pair if side is branch.if_true else pair[::-1]))
            phi.set_operand(phi.blocks.index(block), chosen)
        block.replace_terminator(ir.Jump(join))
        return True
    return False


def merge_branches(block: ir.Block) -> bool:
    """`if a goto common; if b goto common` becomes one branch."""
    first = block.terminator
    if not isinstance(first, ir.Branch) or first.if_false.predecessors != [block]:
        return False
    common, middle = first.if_true, first.if_false
    second, body = middle.terminator, list(middle)[:-1]
    if not isinstance(second, ir.Branch) or second.if_true is not common or second.if_false is common:
        return False
    if not all(isinstance(inst, ir.Compare) for inst in body) or not agree(common, block, middle):
        return False
    for inst in body:
        inst.move_before(first)
    either = ir.Builder(first).select(first.condition, ir.TRUE, second.condition)
    for phi in second.if_false.phis:
        phi.add_incoming(phi.value_from(middle), block)
    block.replace_terminator(ir.Branch(either, common, second.if_false))
    return True


def switch_to_range(block: ir.Block) -> bool:
    switch = block.terminator
    if not isinstance(switch, ir.Switch) or len({target for _, target in switch.cases}) != 1:
        return False
    numbers = sorted(constant.value for constant, _ in switch.cases)
    if numbers[-1] - numbers[0] != len(numbers) - 1 or len(numbers) > switch.value.type.mask:
        return False
    builder = ir.Builder(switch)
    inside = builder.compare("ult", builder.sub(switch.value, numbers[0]), len(numbers))
    block.replace_terminator(ir.Branch(inside, switch.cases[0][1], switch.default))
    return True


def tidy_cfg(fn: ir.Function) -> None:
    rules = (switch_to_range, merge_branches, flatten_triangle, skip_empty)
    fn.erase_unreachable_blocks()
    while any(rule(block) for block in fn.blocks for rule in rules):
        fn.erase_unreachable_blocks()
