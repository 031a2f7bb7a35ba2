"""Steps that remove functions, blocks and edges."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from irfuzz import ir
from irfuzz.reduce.draft import Draft, Edit, Inapplicable, Original, is_data, set_signature


def enter_callee(original: Original) -> Iterator[Edit]:
    """The bug may lie wholly in a function that this one calls."""

    def edit(callee: ir.Function, draft: Draft) -> None:
        draft.function = draft[callee]
        draft.function.linkage = ""

    return (partial(edit, member) for member in original.definitions if member is not original.function)


def drop_bodies(original: Original) -> Iterator[Edit]:
    def edit(callee: ir.Function, draft: Draft) -> None:
        twin = draft[callee]
        if twin is not draft.function:
            twin.erase_body()
            twin.drop_operands()
            twin.linkage, twin.trailers, twin.metadata = "", (), []

    return (partial(edit, member) for member in original.definitions if member is not original.function)


def drop_useless(original: Original) -> Iterator[Edit]:
    """Unreachable blocks, dead instructions and unused arguments."""

    def edit(values: list[ir.Value], draft: Draft) -> None:
        for value in values:
            draft.release(value)

    if original.useless:
        yield partial(edit, original.useless)
    yield from (partial(edit, [value]) for value in original.useless if not isinstance(value, ir.Instruction))


def return_earlier_value(original: Original) -> Iterator[Edit]:
    """Return another value, or none, in the same places."""

    def edit(value: ir.Instruction | None, draft: Draft) -> None:
        _return(draft.function, None if value is None else draft[value])

    if not original.function.is_used:
        yield partial(edit, None)
        yield from (partial(edit, inst) for inst in _returnable(original))


def return_at_once(original: Original) -> Iterator[Edit]:
    """Return a value as soon as it is made."""

    def edit(value: ir.Instruction, draft: Draft) -> None:
        twin = draft[value]
        block = twin.block
        for inst in reversed(block):
            if inst is twin or isinstance(inst, ir.Phi):
                break
            if not inst.is_terminator:
                draft.remove(inst)
        draft.end_block(block, ir.Return())
        _return(draft.function, twin, only_in=block)

    if not original.function.is_used:
        yield from (partial(edit, inst) for inst in _returnable(original))


def _returnable(original: Original) -> Iterator[ir.Instruction]:
    return (inst for inst in original.function.instructions() if is_data(inst.type) and not inst.is_terminator)


def _return(function: ir.Function, value: ir.Instruction | None, only_in: ir.Block | None = None) -> None:
    """Make each `ret` that `value` dominates return it, and the others zero."""
    exits = [block for block in function.blocks if isinstance(block.last, ir.Return)]
    if value is None:
        for block in exits:
            block.terminator.set_operands(())
    else:
        tree = None if only_in or len(function.blocks) == 1 else ir.DominatorTree(function)
        giving = {block for block in exits if tree.dominates(value.block, block)} if tree else {only_in or value.block}
        if not giving.intersection(exits):
            raise Inapplicable
        for block in exits:
            block.terminator.set_operands((value if block in giving else ir.zero(value.type),))
    function.return_attributes = {}
    for arg in function.args:
        arg.attributes.pop("returned", None)
    set_signature(function, ir.VOID if value is None else value.type)


def take_first_edge(original: Original) -> Iterator[Edit]:
    return _take_edge(original, 0)


def take_last_edge(original: Original) -> Iterator[Edit]:
    return _take_edge(original, -1)


def _take_edge(original: Original, index: int) -> Iterator[Edit]:
    def edit(terminator: ir.Instruction, draft: Draft) -> None:
        block = draft[terminator].block
        draft.end_block(block, ir.Jump(block.successors[index]))

    for block in original.blocks:
        if len(block.successors) > 1 and not (index and isinstance(block.terminator, ir.Invoke)):
            yield partial(edit, block.terminator)


def leave_function(original: Original) -> Iterator[Edit]:
    """Return instead of going on to other blocks."""

    def edit(terminator: ir.Instruction, draft: Draft) -> None:
        block = draft[terminator].block
        result = block.function.return_type
        draft.end_block(block, ir.Return(None if result is ir.VOID else ir.zero(result)))

    return (partial(edit, block.terminator) for block in original.blocks if block.successors)


def drop_cases(original: Original) -> Iterator[Edit]:
    def edit(switch: ir.Switch, dropped: ir.Value, draft: Draft) -> None:
        twin = draft[switch]
        for constant, target in twin.cases:
            if constant is dropped:
                target.remove_predecessor(twin.block)
        kept = [operand for case in twin.cases if case[0] is not dropped for operand in case]
        twin.set_operands((twin.value, twin.default, *kept))

    for inst in original.instructions:
        if isinstance(inst, ir.Switch):
            yield from (partial(edit, inst, constant) for constant, _ in inst.cases)


def simplify_terminators(original: Original) -> Iterator[Edit]:
    """A switch becomes a branch to two of its targets, and an invoke a call."""

    def to_branch(switch: ir.Switch, first: ir.Block, second: ir.Block, draft: Draft) -> None:
        twin = draft[switch]
        if twin.operands[1::2] != tuple(draft[block] for block in switch.operands[1::2]):
            raise Inapplicable
        draft.end_block(twin.block, ir.Branch(draft.unknown(ir.I1, twin.function), draft[first], draft[second]))

    def to_call(invoke: ir.Invoke, draft: Draft) -> None:
        twin = draft[invoke]
        call = ir.Call(twin.callee, twin.args, name=twin.name, signature=twin.signature).insert_before(twin)
        call.convention, call.metadata = twin.convention, twin.metadata
        twin.replace_all_uses_with(call)
        draft.end_block(twin.block, ir.Jump(twin.normal))

    for inst in original.instructions:
        if isinstance(inst, ir.Switch):
            targets = inst.block.successors
            yield from (partial(to_branch, inst, *pair) for pair in zip(targets[1:], targets, strict=False))
        elif isinstance(inst, ir.Invoke):
            yield partial(to_call, inst)


def merge_blocks(original: Original) -> Iterator[Edit]:
    """Join a block to its only predecessor."""

    def edit(merged: ir.Block, draft: Draft) -> None:
        block = draft[merged]
        if not _follows_one_jump(block):
            raise Inapplicable
        (predecessor,) = block.predecessors
        for phi in block.phis:
            if phi.operands[0] is not phi:
                phi.replace_all_uses_with(phi.operands[0])
            draft.remove(phi)
        predecessor.absorb(block)

    return (partial(edit, block) for block in original.blocks if _follows_one_jump(block))


def _follows_one_jump(block: ir.Block) -> bool:
    users = block.users
    return len(users) == 1 and isinstance(users[0], ir.Jump) and users[0].block is not block


def skip_blocks(original: Original) -> Iterator[Edit]:
    """Send a block's predecessors straight on to one of its successors."""

    def edit(skipped: ir.Block, next_block: ir.Block, draft: Draft) -> None:
        block, successor = draft[skipped], draft[next_block]
        predecessors = block.predecessors
        if successor not in block.successors or block in predecessors:
            raise Inapplicable
        for phi in successor.phis:
            value = phi.value_from(block)
            for predecessor in predecessors:
                if predecessor in phi.blocks:
                    phi.add_incoming(phi.value_from(predecessor), predecessor)
                elif isinstance(value, ir.Phi) and value.block is block:
                    phi.add_incoming(value.value_from(predecessor), predecessor)
                else:
                    phi.add_incoming(value, predecessor)
        for predecessor in predecessors:
            predecessor.terminator.replace_uses_of_with(block, successor)
            block.remove_predecessor(predecessor)

    for block in original.blocks:
        if block.predecessors and not isinstance(block.terminator, ir.Invoke):
            yield from (partial(edit, block, to) for to in dict.fromkeys(block.successors) if to is not block)
