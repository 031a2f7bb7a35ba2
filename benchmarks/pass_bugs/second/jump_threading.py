"""Send an edge straight to where the branch at its end is known to go."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

MOST_CHANGES = 16
MOST_COPIED = 12
INVERSE = {"eq": "ne", "ult": "uge", "ule": "ugt", "slt": "sge", "sle": "sgt"}
INVERSE |= {inverse: predicate for predicate, inverse in INVERSE.items()}

Intervals = list[tuple[int, int]]  # unsigned, with both ends included


@irfuzz.function_pass
def jump_threading(fn: ir.Function) -> None:
    for _ in range(MOST_CHANGES):
        fn.erase_unreachable_blocks()
        position = {block: index for index, block in enumerate(ir.reverse_postorder(fn))}
        # Threading through a loop's header would give the loop a second entry.
        blocks = [b for b in position if all(position[source] < position[b] for source in b.predecessors)]
        if not any(fold_implied_branch(block) or thread(block) or unfold_select(block) for block in blocks):
            return
    fn.erase_unreachable_blocks()


def region(predicate: str, bound: ir.ConstantInt) -> Intervals:
    """The numbers that compare so with the bound."""
    top, sign = bound.type.mask, bound.type.sign_bit if predicate[0] == "s" else 0
    n = bound.value ^ sign  # flipping the sign bit turns the signed order into the unsigned one
    below, equal, above = (0, n - 1), (n, n), (n + 1, top)
    relations = {"eq": [equal], "ne": [below, above], "lt": [below], "le": [(0, n)], "gt": [above], "ge": [(n, top)]}
    parts = relations[predicate[-2:]]
    if sign:
        parts = [part for low, high in parts for part in ((low, min(high, sign - 1)), (max(low, sign), high))]
    return [(low ^ sign, high ^ sign) for low, high in parts if low <= high]


def decide(known: Intervals, predicate: str, bound: ir.ConstantInt) -> bool | None:
    """The result of the comparison, if it is the same for all of the known numbers."""
    for result, opposite in ((True, INVERSE[predicate]), (False, predicate)):
        if not any(a <= high and low <= b for a, b in known for low, high in region(opposite, bound)):
            return result
    return None


def fold_implied_branch(block: ir.Block) -> bool:
    """Fold a test of a value that the only way into the block has tested already."""
    sources = block.predecessors
    if len(sources) != 1:
        return False
    match sources[0].terminator, block.terminator:
        case (
            ir.Branch(m.ICmp(earlier, x, ir.ConstantInt() as first), taken),
            ir.Branch(m.ICmp(later, y, ir.ConstantInt() as second), if_true, if_false),
        ) if x is y:
            known = region(earlier if taken is block else INVERSE[earlier], first)
            if (result := decide(known, later, second)) is not None:
                block.replace_terminator(ir.Jump(if_true if result else if_false))
                return True
    return False


def value_on_edge(value: ir.Value, source: ir.Block, block: ir.Block) -> ir.Value:
    match value:
        case ir.Phi() if value.block is block:
            return value.value_from(source)
        case m.Freeze(operand) if value.block is block:
            if isinstance(frozen := value_on_edge(operand, source, block), ir.ConstantInt):
                return frozen
        case m.ICmp(predicate, ir.Phi() as phi, ir.ConstantInt() as bound) if value.block is block:
            if isinstance(known := value_on_edge(phi, source, block), ir.ConstantInt):
                return ir.TRUE if decide([(known.value, known.value)], predicate, bound) else ir.FALSE
    return value


def known_target(source: ir.Block, block: ir.Block) -> ir.Block | None:
    match block.terminator:
        case ir.Branch(condition, if_true, if_false):
            if isinstance(known := value_on_edge(condition, source, block), ir.ConstantInt):
                return if_true if known.value else if_false
        case ir.Switch(value, default, cases):
            if isinstance(known := value_on_edge(value, source, block), ir.ConstantInt):
                return next((target for label, target in cases if label is known), default)
    return None


def can_copy(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        attributes = inst.attributes.keys() | (callee.attributes if callee else ())
        if attributes & {"convergent", "noduplicate"} or "noalias.scope.decl" in inst.callee.name:
            return False
    return not isinstance(inst, ir.Alloca | ir.OpaqueInstruction) and inst.type.text != "token"


def thread(block: ir.Block) -> bool:
    sources = list(dict.fromkeys(block.predecessors))
    if len(sources) < 2 or len(block.instructions) > MOST_COPIED:
        return False
    if not block.can_split_predecessors or not all(map(can_copy, block)):
        return False
    for source in sources:
        if target := known_target(source, block):
            bypass(source.split_edge(block, "thread"), block, target)
            return True
    return False


def bypass(copy: ir.Block, block: ir.Block, target: ir.Block) -> None:
    """Make `copy`, which only jumps to `block`, do that block's work and go on to `target`."""
    twins: dict[ir.Value, ir.Value] = {phi: phi.value_from(copy) for phi in block.phis}
    for inst in block.instructions[len(block.phis) : -1]:
        twin = inst.clone(tuple(twins.get(operand, operand) for operand in inst.operands))
        twins[inst] = twin.insert_before(copy.terminator)
    copy.replace_terminator(ir.Jump(target))
    for phi in target.phis:
        incoming = phi.value_from(block)
        phi.add_incoming(twins.get(incoming, incoming), copy)
    for original, replacement in twins.items():
        updater = ir.SSAUpdater(original.type, original.name)
        updater.define(block, original)
        updater.define(copy, replacement)
        for use in list(original.uses):
            if isinstance(use.user, ir.Instruction) and use.user.block is not block:
                updater.rewrite(use)


def unfold_select(block: ir.Block) -> bool:
    """Turn a select whose condition is known on some edge into a branch."""
    for inst in block:
        if not isinstance(inst, ir.Select) or inst.condition.type is not ir.I1:
            continue
        if not any(isinstance(value_on_edge(inst.condition, b, block), ir.ConstantInt) for b in block.predecessors):
            continue
        condition = ir.Builder(inst).freeze(inst.condition)
        join = block.split_before(inst, "select.end")
        chosen = block.function.add_block("select.true", after=block)
        ir.Builder(chosen).jump(join)
        block.replace_terminator(ir.Branch(condition, chosen, join))
        inst.replace_with(ir.Builder(inst).phi(inst.type, [(inst.if_true, chosen), (inst.if_false, block)]))
        return True
    return False
