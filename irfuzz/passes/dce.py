"""Dead code elimination."""

from __future__ import annotations

from collections.abc import Iterable

from irfuzz import ir
from irfuzz.passes.contracts import CFG_UNCHANGED, leaves_none
from irfuzz.passes.declaration import function_pass


@function_pass(
    strategies="dce",
    llvm_twin="opt:dce",
    debug_info="strict",
    contracts=[CFG_UNCHANGED, leaves_none("no dead instruction remains", lambda inst: inst.is_trivially_dead)],
)
def dce(function: ir.Function) -> None:
    """Erase the instructions that nothing uses and that have no effect."""
    erase_dead(function.instructions())


def erase_dead(candidates: Iterable[ir.Value]) -> None:
    """Erase the candidates that are dead, then whatever only they used."""
    pending = list(candidates)
    while pending:
        inst = pending.pop()
        if not ir.is_erased(inst) and isinstance(inst, ir.Instruction) and inst.is_trivially_dead:
            pending += inst.operands
            ir.salvage(inst)
            inst.erase()
