"""Loop-invariant code motion: what is the same on every turn goes before a loop, and what only an exit uses, after."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.alias import may_overwrite
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders, uses_outside
from irfuzz.analysis.loops import Loop, LoopInfo
from irfuzz.analysis.speculation import is_safe_to_speculate, speculate
from irfuzz.passes.contracts import ensures
from irfuzz.passes.declaration import function_pass


def _is_closed(function: ir.Function) -> bool:
    return not any(uses_outside(inst, loop) for loop in LoopInfo(function).loops for inst in _instructions(loop))


@function_pass(
    strategies="licm",
    llvm_twin="opt:loop-mssa(licm)",
    debug_info="strict",
    contracts=[ensures("a value leaves its loop only through a phi", _is_closed)],
)
def licm(function: ir.Function) -> None:
    """Hoist invariant instructions out of loops, and sink those that only an exit uses."""
    loops = insert_preheaders(function)
    form_lcssa(loops)
    for loop in reversed(loops.loops):  # what leaves an inner loop may then leave the outer one
        if loop.preheader:
            _hoist(loop, loop.preheader.terminator)
        for inst in reversed(_instructions(loop)):
            if phi := _only_exit(inst, loop):
                _sink(inst, phi, loops)


def _instructions(loop: Loop) -> list[ir.Instruction]:
    return [inst for block in loop.blocks for inst in block]


def _hoist(loop: Loop, entrance: ir.Instruction) -> None:
    body = _instructions(loop)
    writers = [inst for inst in body if inst.may_write_memory]
    for inst in body:
        if any(isinstance(operand, ir.Instruction) and operand.block in loop for operand in inst.operands):
            continue
        if isinstance(inst, ir.Load) and any(may_overwrite(writer, inst) for writer in writers):
            continue
        if is_safe_to_speculate(inst):
            speculate(inst, entrance)


def _only_exit(inst: ir.Instruction, loop: Loop) -> ir.Phi | None:
    """The phi that is the instruction's only user, if the instruction could stand in its place."""
    match inst.users:
        case [ir.Phi() as phi] if all(value is inst and source in loop for value, source in phi.incoming):
            is_pad = isinstance(phi.block.first_insertion_point, ir.OpaqueInstruction)
            if phi.block not in loop and not is_pad and not inst.may_read_memory and is_safe_to_speculate(inst):
                return phi
    return None


def _sink(inst: ir.Instruction, phi: ir.Phi, loops: LoopInfo) -> None:
    exit, outside = phi.block, dict[ir.Value, ir.Value]()
    for operand in dict.fromkeys(inst.operands):
        if isinstance(operand, ir.Instruction) and (home := loops.innermost(operand.block)) and exit not in home:
            outside[operand] = ir.Builder(exit).phi(operand.type, [(operand, source) for source in phi.blocks])
    sunk = inst.clone(tuple(outside.get(operand, operand) for operand in inst.operands))
    sunk.location = ir.without_line(inst.location)
    phi.replace_with(ir.insert_ahead_of_records(sunk, exit.first_insertion_point))
    ir.salvage(inst)
    inst.erase()
