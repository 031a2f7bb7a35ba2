"""Walk the dominator tree: reuse expressions, forward loads and stores, and erase stores that are overwritten."""

from __future__ import annotations

from collections.abc import Hashable

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import fixed_size, may_overwrite
from irfuzz.analysis.promises import intersect_promises
from irfuzz.analysis.structure import structural_key

Expressions = dict[Hashable, ir.Instruction]
Contents = dict[tuple[ir.Value, ir.Type], ir.Load | ir.Store]
NOT_REUSABLE = {"convergent", "strictfp", "nomerge", "noalias", "byval"}


@irfuzz.function_pass
def early_cse(fn: ir.Function) -> None:
    tree = ir.DominatorTree(fn)
    pending: list[tuple[ir.Block, Expressions, Contents]] = [(fn.entry, {}, {})]
    while pending:
        block, expressions, contents = pending.pop()
        reuse_values(block, expressions, contents)
        erase_overwritten_stores(block)
        for child in tree.children[block]:
            sees_same_memory = len(child.predecessors) == 1
            alive = {key: access for key, access in contents.items() if not ir.is_erased(access)}
            pending.append((child, dict(expressions), alive if sees_same_memory else {}))


def reuse_values(block: ir.Block, expressions: Expressions, contents: Contents) -> None:
    for inst in block:
        if is_expression(inst):
            first = expressions.setdefault(structural_key(inst), inst)
            if first is not inst:
                intersect_promises(first, inst)
                inst.replace_with(first)
        elif isinstance(inst, ir.Load) and inst.is_unordered:
            forward(inst, contents)
        else:
            for key in [key for key, access in contents.items() if may_overwrite(inst, access)]:
                del contents[key]
            if isinstance(inst, ir.Store) and inst.is_unordered:
                contents[inst.pointer, inst.value.type] = inst


def is_expression(inst: ir.Instruction) -> bool:
    """Whether its operands alone decide its value."""
    if inst.is_terminator or inst.type is ir.VOID or inst.type.text == "token":
        return False
    if isinstance(inst, ir.Call):
        return is_plain(inst) and not (inst.may_read_memory or inst.may_write_memory)
    return not isinstance(inst, ir.Phi | ir.Alloca | ir.LandingPad | ir.MemoryAccess | ir.OpaqueInstruction)


def is_plain(call: ir.Call) -> bool:
    callee = call.called_function
    if callee is None or call.bundles or call.tail == "musttail":
        return False
    here = [call.attributes, call.return_attributes, *call.param_attributes]
    declared = [callee.attributes, callee.return_attributes, *(arg.attributes for arg in callee.args)]
    return all(NOT_REUSABLE.isdisjoint(attributes) for attributes in here + declared)


def forward(load: ir.Load, contents: Contents) -> None:
    earlier = contents.get((load.pointer, load.type))
    if earlier is None or (load.ordering and not earlier.ordering):
        contents[load.pointer, load.type] = load
    elif isinstance(earlier, ir.Store):
        load.replace_with(earlier.value)
    else:
        intersect_promises(earlier, load)
        load.replace_with(earlier)


def erase_overwritten_stores(block: ir.Block) -> None:
    unread: ir.Store | None = None
    for inst in block:
        if isinstance(inst, ir.Store) and inst.is_simple:
            if unread and unread.pointer is inst.pointer and covers(inst, unread):
                unread.erase()
            unread = inst
        elif may_look(inst) or not inst.always_continues:
            unread = None


def may_look(inst: ir.Instruction) -> bool:
    return inst.may_read_memory or (isinstance(inst, ir.Call) and not is_plain(inst))


def covers(later: ir.Store, earlier: ir.Store) -> bool:
    layout = later.function.module.layout
    new, old = fixed_size(later.value.type, layout), fixed_size(earlier.value.type, layout)
    return new is not None and old is not None and new >= old
