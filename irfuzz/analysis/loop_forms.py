"""The shapes that loop passes want: preheaders, and loop-closed SSA."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.analysis.loops import Loop, LoopInfo


def insert_preheaders(function: ir.Function) -> LoopInfo:
    """Give each loop a `preheader`, unless its header is entered by an edge that cannot be split. Returns the loops."""
    for loop in LoopInfo(function).loops:
        if loop.preheader is None and loop.header.can_split_predecessors:
            loop.header.split_predecessors(loop.entering_blocks, "preheader")
    return LoopInfo(function)


def form_lcssa(loops: LoopInfo) -> None:
    """Make every use of a value outside its loop go through a phi in an exit block. The CFG stays as it is.

    Tokens, lifetime markers and uses in unreachable blocks are left alone.
    """
    pending = [inst for block in loops.order if loops.innermost(block) for inst in block]
    while pending:
        inst = pending.pop()
        if (loop := loops.innermost(inst.block)) and (uses := uses_outside(inst, loop)):
            pending += _close(inst, loop, uses)  # the new phis may be in other loops


def uses_outside(inst: ir.Instruction, loop: Loop) -> list[ir.Use]:
    """The uses that `form_lcssa` would change. A phi uses a value in the block that it comes from."""
    uses = [] if inst.type.text == "token" else [use for use in inst.uses if not is_lifetime_marker(use.user)]
    return [use for use in uses if _block_of(use) not in loop and loop.info.tree.is_reachable(_block_of(use))]


def _block_of(use: ir.Use) -> ir.Block:
    assert isinstance(use.user, ir.Instruction)
    return use.user.blocks[use.operand_index] if isinstance(use.user, ir.Phi) else use.user.block


def _close(inst: ir.Instruction, loop: Loop, uses: list[ir.Use]) -> list[ir.Phi]:
    name = inst.name and f"{inst.name}.lcssa"
    home = inst.normal if isinstance(inst, ir.Invoke) else inst.block
    updater = ir.SSAUpdater(inst.type, name)
    phis = []
    for exit in dict.fromkeys(target for _, target in loop.exits() if loop.info.tree.dominates(home, target)):
        phis.append(ir.Builder(exit).phi(inst.type, [(inst, source) for source in exit.predecessors], name))
        updater.define(exit, phis[-1])
    # An exit block may also be entered from outside the loop.
    side_entries = [ir.Use(phi, i) for phi in phis for i, source in enumerate(phi.blocks) if source not in loop]
    for use in uses + side_entries:
        updater.rewrite(use)
    return _erase_unneeded(phis + updater.phis, uses)


def _erase_unneeded(phis: list[ir.Phi], uses: list[ir.Use]) -> list[ir.Phi]:
    """Keep the phis that the uses lead to, and return them."""
    unneeded = dict.fromkeys(phis)
    reached = [use.user.operands[use.operand_index] for use in uses]
    for value in reached:
        if isinstance(value, ir.Phi) and value in unneeded:
            del unneeded[value]
            reached += value.operands
    kept = [phi for phi in phis if phi not in unneeded]
    for phi in unneeded:
        phi.drop_operands()
    for phi in unneeded:
        phi.erase()
    return kept
