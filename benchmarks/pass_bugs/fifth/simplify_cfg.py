"""Merge branches that share a target, and turn switches into comparisons."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis.speculation import is_safe_to_speculate, speculate


def merge_branches(block):
    """`if (a) if (b) X`, where both failures go to one place, is `if (a && b) X`."""
    outer = block.terminator
    middle, shared = outer.if_true, outer.if_false
    inner = middle.terminator
    if middle is block or len(middle.predecessors) != 1 or middle.phis or not isinstance(inner, ir.Branch):
        return
    target = inner.if_true
    if inner.if_false is not shared or target is shared:
        return
    if any(phi.value_from(block) is not phi.value_from(middle) for phi in shared.phis):
        return
    body = list(middle)[:-1]
    if len(body) > 3:
        return
    for inst in body:
        if not is_safe_to_speculate(inst):
            return
        speculate(inst, outer)
    both = ir.Builder(outer).select(outer.condition, inner.condition, ir.FALSE)
    for phi in target.phis:
        phi.add_incoming(phi.value_from(middle), block)
    block.replace_terminator(ir.Branch(both, target, shared))


def switch_on_offset(switch):
    """Move a constant addend into the cases."""
    value = switch.value
    if isinstance(value, ir.BinaryOp) and value.opcode == "add" and (addend := ir.int_value(value.rhs)) is not None:
        cases = [(ir.const_int(value.type, constant.value - addend), target) for constant, target in switch.cases]
        switch.block.replace_terminator(ir.Switch(value.lhs, switch.default, cases))


def switch_to_range(switch):
    cases = [(constant.value, target) for constant, target in switch.cases if target is not switch.default]
    if not cases or any(target is not cases[0][1] for _, target in cases):
        return
    numbers = sorted(number for number, _ in cases)
    if numbers[-1] - numbers[0] + 1 != len(numbers):
        return
    builder, type = ir.Builder(switch), switch.value.type
    offset = builder.add(switch.value, ir.const_int(type, -numbers[0]))
    inside = builder.compare("ule", offset, ir.const_int(type, len(numbers) - 1))
    switch.block.replace_terminator(ir.Branch(inside, cases[0][1], switch.default))


@irfuzz.function_pass
def simplify_cfg(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    for block in fn.blocks:
        if ir.is_erased(block):
            continue
        if isinstance(block.terminator, ir.Switch):
            switch_on_offset(block.terminator)
            switch_to_range(block.terminator)
        if isinstance(block.terminator, ir.Branch):
            merge_branches(block)
            fn.erase_unreachable_blocks()
