"""Induction variable simplification.

A value that is used after its loop is computed from the trip count instead. Then each induction variable becomes a
function of one counter that goes 0, 1, 2, and the loop carries only that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from irfuzz import ir
from irfuzz.analysis.expander import Expander
from irfuzz.analysis.expressions import Expr, Recurrence
from irfuzz.analysis.loops import Loop, LoopInfo
from irfuzz.analysis.scalar_evolution import ScalarEvolution
from irfuzz.passes.contracts import CFG_UNCHANGED, accounted_for
from irfuzz.passes.dce import erase_dead
from irfuzz.passes.declaration import function_pass


@function_pass(strategies="indvars", llvm_twin="opt:indvars", debug_info="strict", contracts=[CFG_UNCHANGED])
def indvars(function: ir.Function, new_expander: Callable[[ScalarEvolution], Expander] = Expander) -> None:
    """Rewrite induction variables over one counter, and compute exit values from the trip count."""
    loops = LoopInfo(function)
    if not loops.loops:
        return
    expander = new_expander(ScalarEvolution(loops))
    replaced: list[ir.Value] = []
    with accounted_for("the expander records all that it inserts", expander.inserted):
        for loop in loops.loops:
            top = loop.header.first_insertion_point
            if not isinstance(top, ir.OpaqueInstruction):  # nothing may come before a funclet pad
                replaced += _rewrite_exit_values(loop, top, expander)
                replaced += _rewrite_induction_variables(loop, top, expander)
    erase_dead(replaced)  # only now: scalar evolution refers to these


class _Expander2009(Expander):
    """Records what `expand` returns, and so misses the instructions on the way there."""

    def record(self, inst: ir.Instruction) -> None:
        pass

    def expand(self, expr: Expr, before: ir.Instruction) -> ir.Value:
        value = super().expand(expr, before)
        if isinstance(value, ir.Instruction):
            super().record(value)
        return value


indvars_2009 = indvars.version("2009", "Its expander does not record all that it inserts.", new_expander=_Expander2009)


def _rewrite_exit_values(loop: Loop, top: ir.Instruction, expander: Expander) -> Iterator[ir.Value]:
    evolution = expander.evolution
    counts = {edge: count for edge in loop.exits() if (count := evolution.exit_count(loop, edge[0]))}
    if not counts:
        return
    integers = [inst for block in loop.blocks for inst in block if isinstance(inst.type, ir.IntType)]
    for inst in integers:
        for use in inst.uses:
            for (exiting, exit), count in counts.items():
                if _comes_through(use, exiting, exit, loop) and (final := evolution.after(inst, loop, count)):
                    use.user.set_operand(use.operand_index, expander.expand(final, top))
                    yield inst
                    break


def _comes_through(use: ir.Use, exiting: ir.Block, exit: ir.Block, loop: Loop) -> bool:
    """Whether the loop was last left by that edge, whenever the use is reached."""
    assert isinstance(use.user, ir.Instruction)
    block = use.user.block
    if isinstance(use.user, ir.Phi):
        source = use.user.blocks[use.operand_index]
        if (source, block) == (exiting, exit):
            return True
        block = source
    tree = loop.info.tree
    return exit.predecessors == [exiting] and tree.is_reachable(block) and tree.dominates(exit, block)


def _rewrite_induction_variables(loop: Loop, top: ir.Instruction, expander: Expander) -> Iterator[ir.Value]:
    phis = [phi for phi in loop.header.phis if isinstance(phi.type, ir.IntType) and not expander.is_counter(phi, loop)]
    evolutions = {phi: expander.evolution.of(phi) for phi in phis}
    variables = {phi: expr for phi, expr in evolutions.items() if isinstance(expr, Recurrence)}
    # The widest first, so that one counter serves them all.
    for phi in sorted(variables, key=lambda phi: variables[phi].counter_width, reverse=True):
        phi.replace_all_uses_with(expander.expand(variables[phi], top))
        yield phi
