"""Unroll in full the small loops whose latch leaves after a constant number of iterations."""

from __future__ import annotations

import operator
from collections.abc import Callable

import irfuzz
from irfuzz import ir
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders
from irfuzz.analysis.loops import Loop
from irfuzz.ir import match as m

MOST_LOOPS = 4
MOST_TRIPS = 8
MOST_INSTRUCTIONS = 200
RELATIONS: dict[str, Callable[[int, int], bool]] = {
    name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


@irfuzz.function_pass
def unroll(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    for _ in range(MOST_LOOPS):
        loops = insert_preheaders(fn)
        for loop in reversed(loops.loops):
            body = [inst for block in loop.blocks for inst in block]
            trips = trip_count(loop)
            if trips and trips * len(body) <= MOST_INSTRUCTIONS and all(map(can_copy, body)):
                form_lcssa(loops)
                unroll_fully(loop, trips)
                break
        else:
            return


def can_copy(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        attributes = inst.attributes.keys() | (callee.attributes if callee else ())
        if attributes & {"convergent", "noduplicate"} or "noalias.scope.decl" in inst.callee.name:
            return False
    return not isinstance(inst, ir.Alloca | ir.OpaqueInstruction) and inst.type.text != "token"


def trip_count(loop: Loop) -> int | None:
    """How many times the header runs, unless another exit than the latch's is taken first."""
    if loop.preheader is None or len(loop.latches) != 1:
        return None
    latch = loop.latches[0]
    branch = latch.terminator
    if not isinstance(branch, ir.Branch) or all(successor in loop for successor in latch.successors):
        return None
    test = branch.condition
    if not isinstance(test, m.ICmp) or not isinstance(bound := test.rhs, ir.ConstantInt):
        return None
    leaves_on = branch.if_false is loop.header
    for phi in loop.header.phis:
        match phi.value_from(loop.preheader), phi.value_from(latch):
            case ir.ConstantInt(value=start), m.Add(x, m.Int(step)) as stepped if x is phi and test.lhs in (x, stepped):
                first = start + step if test.lhs is stepped else start
                for trips in range(1, MOST_TRIPS + 1):
                    if holds(test.predicate, first + (trips - 1) * step, bound) == leaves_on:
                        return trips
    return None


def holds(predicate: str, number: int, bound: ir.ConstantInt) -> bool:
    # Flipping the sign bit turns the signed order into the unsigned one.
    sign = bound.type.sign_bit if predicate[0] == "s" else 0
    return RELATIONS[predicate[-2:]]((number & bound.type.mask) ^ sign, bound.value ^ sign)


def unroll_fully(loop: Loop, trips: int) -> None:
    header, latch, previous = loop.header, loop.latches[0], loop.preheader
    assert previous is not None
    blocks, exits = loop.blocks, list(loop.exits())
    after = next(target for source, target in exits if source is latch)
    carried = {phi: phi.value_from(previous) for phi in header.phis}
    for trip in range(1, trips + 1):
        twins: dict[ir.Value, ir.Value] = {}
        copies = dict(zip(blocks, ir.clone_blocks(blocks, header.function, twins), strict=True))
        for phi, twin in zip(header.phis, copies[header].phis, strict=True):
            twins[phi] = carried[phi]
            twin.replace_with(carried[phi])
        for source, target in exits:
            for phi in target.phis:
                leaving = phi.value_from(source)
                phi.add_incoming(twins.get(leaving, leaving), copies[source])
        for phi in header.phis:
            value = phi.value_from(latch)
            carried[phi] = twins.get(value, value)
        previous.terminator.replace_uses_of_with(header, copies[header])
        previous = copies[latch]
        # The jump to the old header stands in until the next copy exists.
        previous.replace_terminator(ir.Jump(after if trip == trips else header))
    header.function.erase_unreachable_blocks()
