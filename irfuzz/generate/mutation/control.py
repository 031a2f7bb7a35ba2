"""Edits of the control-flow graph. None makes a loop that does not end. Each returns whether it applied."""

from irfuzz import ir
from irfuzz.generate.expressions.results import convert
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant, is_anchor, is_plain
from irfuzz.generate.sorts import is_number, width_of
from irfuzz.generate.statements.calls import EXCEPTION, any_outside, give_personality


def _condition(mutant: Mutant, anchor: ir.Instruction) -> ir.Value:
    """Often one that the function tests already, or a test of what the anchor is about to use."""

    def make(g: Generator) -> ir.Value:
        if (known := g.values[ir.I1]) and g.chance(0.3):
            return g.pick(known)
        g.pending = [each for each in anchor.operands if is_number(each.type) and not isinstance(each, ir.Constant)]
        return g.condition()

    return mutant.before(anchor, ir.I1, make)


def _isolate(mutant: Mutant) -> tuple[ir.Block, ir.Block, ir.Block] | None:
    """Give a few instructions a block of their own: the blocks before, of, and after them."""
    first = last = mutant.instruction(lambda inst: is_anchor(inst) and not inst.is_terminator)
    if first is None or last is None:
        return None
    for _ in range(mutant.g.pick((0, 0, 1, 2, 4, 8))):
        if last.next and is_anchor(last.next) and not last.next.is_terminator and last.next not in mutant.protected:
            last = last.next
    assert last.next
    head = first.block
    tail = head.split_before(last.next)
    body = head.split_before(first)
    mutant.survey()
    return head, body, tail


def repair_dominance(mutant: Mutant, erases: bool = True) -> None:
    """After new edges, send each value to the uses that it no longer dominates through phis.

    It `erases` the blocks that can no longer be reached, or else leaves them as they are.
    """
    function = mutant.function
    reached = set(ir.reverse_postorder(function))
    if erases:
        for inst in [inst for inst in function.instructions() if inst.block not in reached and inst.is_used]:
            inst.replace_all_uses_with(_stand_in(mutant, inst.type))
        function.erase_unreachable_blocks()
    mutant.survey()
    for inst in [inst for inst in function.instructions() if inst.is_used]:
        stranded = [
            use for use in inst.uses if (at := _block_of(use)) in reached and not mutant.dominates(inst.block, at)
        ]
        if stranded:
            updater = ir.SSAUpdater(inst.type, initial=_stand_in(mutant, inst.type))
            updater.define(inst.block, inst)
            for use in stranded:
                updater.rewrite(use)
    mutant.survey()


def _block_of(use: ir.Use) -> ir.Block:
    user = use.user
    assert isinstance(user, ir.Instruction)
    return user.blocks[use.operand_index] if isinstance(user, ir.Phi) else user.block


def _stand_in(mutant: Mutant, type: ir.Type) -> ir.Value:
    g, given = mutant.g, [arg for arg in mutant.function.args if arg.type is type]
    if given and (type is ir.PTR or g.chance(0.5)):
        return g.pick(given)
    return g.constant(type) if is_number(type) else ir.zero(type)


def guard(mutant: Mutant) -> bool:
    """Run some instructions only under a condition, or have a copy of them on each side of it."""
    if not (blocks := _isolate(mutant)):
        return False
    g, (head, body, tail) = mutant.g, blocks
    condition, other = _condition(mutant, head.terminator), tail
    if g.chance(0.4):
        copies: dict[ir.Value, ir.Value] = {}
        (other,) = ir.clone_blocks([body], mutant.function, copies)
        mutant.hot.update(other)
        for inst in body:
            if outside := [use for use in inst.uses if _block_of(use) is not body]:
                joined = tail.insert(ir.Phi(inst.type, [(inst, body), (copies[inst], other)]), tail.first)
                for use in outside:
                    use.user.set_operand(use.operand_index, joined)
    head.replace_terminator(ir.Branch(condition, *((body, other) if g.chance(0.7) else (other, body))))
    repair_dominance(mutant)
    return True


def loop(mutant: Mutant) -> bool:
    """Run some instructions a few times, with the test at the bottom, or at the top so that they may not run."""
    if len(mutant.blocks) > 24 or not (blocks := _isolate(mutant)):
        return False
    g, (head, body, tail) = mutant.g, blocks
    trips = mutant.before(head.terminator, ir.I8, lambda g: g.binary("and", g.expression(ir.I8, 0), 3))
    header = head.split_edge(body) if g.chance(0.5) else body
    counter = header.insert(g.named(ir.Phi(ir.I8, [(ir.zero(ir.I8), head)])), header.first)
    counter.add_incoming(ir.BinaryOp("add", counter, ir.const_int(ir.I8, 1)).insert_before(body.terminator), body)
    goes_on = ir.Compare("ult", counter, trips).insert_before(header.terminator)
    body.terminator.set_operands((header,))
    header.terminator.erase()
    header.append(ir.Branch(goes_on, body, tail))
    repair_dominance(mutant)
    return True


def _can_invoke(call: ir.Call) -> bool:
    callee = call.called_function
    return callee is not None and not callee.name.startswith("llvm.") and call.signature is callee.signature


def invoke(mutant: Mutant) -> bool:
    """A call ends its block, with a pad that catches and returns, or cleans up. It is mostly one that was there."""
    g, function = mutant.g, mutant.function
    if any("returned" in arg.attributes for arg in function.args):
        return False
    calls = [
        inst for block in mutant.blocks for inst in block if inst.opcode == "call" and inst not in mutant.protected
    ]
    call = mutant.choose([each for each in calls if isinstance(each, ir.Call) and _can_invoke(each)])
    if call is None or g.chance(0.3):
        call = ir.Call(any_outside(g, ir.function_type(ir.VOID, ())), []).insert_before(mutant.anchor())
    assert isinstance(call, ir.Call) and call.next
    head, pad, catches = call.block, g.new_block(), g.chance(0.5)
    made = ir.Invoke(call.callee, call.args, head.split_before(call.next), pad)
    made.attributes, made.param_attributes = call.attributes, call.param_attributes
    made.return_attributes, made.convention = call.return_attributes, call.convention
    exception = pad.append(ir.LandingPad(EXCEPTION, [ir.null(ir.PTR)] * catches, cleanup=not catches))
    result = None if function.return_type is ir.VOID else ir.zero(function.return_type)
    pad.append(ir.Return(result) if catches else ir.Resume(exception))
    mutant.hot.add(head.replace_terminator(g.named(made)))
    call.replace_all_uses_with(made)
    call.erase()
    give_personality(function)
    mutant.survey()
    return True


def _can_gain_edge(mutant: Mutant, block: ir.Block) -> bool:
    return all(
        isinstance(inst, ir.Phi) and inst not in mutant.protected and is_plain(inst.type)
        for inst in block
        if isinstance(inst, ir.Phi | ir.LandingPad)
    )


def _fill_phis(mutant: Mutant, source: ir.Block) -> None:
    for block in dict.fromkeys(source.successors):
        for phi in block.phis:
            if source not in phi.blocks:
                at_hand = [each for each in mutant.available(source.terminator) if each.type is phi.type]
                value = mutant.g.pick(at_hand) if at_hand and mutant.g.chance(0.5) else _stand_in(mutant, phi.type)
                for _ in range(source.successors.count(block)):
                    phi.add_incoming(value, source)


def _is_plain_branch(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Jump | ir.Branch | ir.Switch)


def reroute(mutant: Mutant) -> bool:
    """Send an edge to another later block, or add one. With more than two edges, the branch is a switch."""
    g, old = mutant.g, mutant.instruction(_is_plain_branch)
    # The value of an invoke exists only on its normal edge, which the repair does not know.
    if old is None or any(isinstance(block.last, ir.Invoke) for block in mutant.blocks):
        return False
    source = old.block
    later = [block for block in mutant.blocks[mutant.blocks.index(source) + 1 :] if _can_gain_edge(mutant, block)]
    if not later:
        return False
    targets = source.successors
    nearby = [block for block in later if block in targets or any(block in each.successors for each in targets)]
    new = g.pick(nearby if nearby and g.chance(0.7) else later)
    if len(targets) > 1 and g.chance(0.5):
        targets[g.below(len(targets))] = new
    else:
        targets.insert(g.below(len(targets) + 1), new)
    branch: ir.Instruction
    if len(targets) == 2 and not isinstance(old, ir.Switch) and g.chance(0.8):
        branch = ir.Branch(old.condition if isinstance(old, ir.Branch) else _condition(mutant, old), *targets)
    else:
        branch = _switch(mutant, old, targets)
    mutant.hot.add(source.replace_terminator(branch))
    _fill_phis(mutant, source)
    repair_dominance(mutant)
    return True


def _switch(mutant: Mutant, old: ir.Instruction, targets: list[ir.Block]) -> ir.Switch:
    """Its cases are mostly a run of numbers, and at times all that a narrow type has."""
    g, count = mutant.g, len(targets) - 1
    type: ir.Type = ir.int_type(max((count - g.below(2)).bit_length(), (count - 1).bit_length(), 1))
    if isinstance(old, ir.Switch) and count <= 1 << width_of(old.value.type) and g.chance(0.6):
        value, type = old.value, old.value.type
    else:
        type = type if g.chance(0.5) or count > 128 else ir.I8
        value = mutant.before(old, ir.I8, lambda g: convert(g, g.expression(ir.I8, 0), type))
    start = g.pick((0, 0, 1, -1, g.byte()))
    step = g.pick((1, 1, 1, 3))  # odd, so that no number comes twice
    cases = [(ir.const_int(type, start + step * index), block) for index, block in enumerate(targets[1:])]
    return ir.Switch(value, targets[0], cases)


def unbranch(mutant: Mutant) -> bool:
    old = mutant.instruction(lambda inst: isinstance(inst, ir.Branch | ir.Switch))
    if old is None or any(each.terminator in mutant.protected for each in old.block.successors):
        return False
    keep_edge(mutant, old, mutant.g.pick(old.block.successors))
    return True


def keep_edge(mutant: Mutant, branch: ir.Instruction, target: ir.Block) -> None:
    condition = branch.operands[0]
    branch.block.replace_terminator(ir.Jump(target))
    mutant.sweep([condition])
    join_blocks(mutant)


def join_blocks(mutant: Mutant) -> None:
    """After edges have gone, those that only follow each other."""
    function = mutant.function
    function.erase_unreachable_blocks()
    for block in ir.reverse_postorder(function)[:0:-1]:
        (source, *others) = block.predecessors
        if not others and isinstance(source.last, ir.Jump):
            for phi in block.phis:
                phi.replace_with(phi.operands[0])
            source.absorb(block)
    mutant.survey()
