"""What tells one rewritten instruction from another of its opcode.

A forgotten check has no branch to cover. So it is news, too, when a pass rewrites something that has a new trait.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from irfuzz import ir
from irfuzz.check.outcome import Trail


class Branch(NamedTuple):
    """A branch of the pass, and whether it was taken on the way to a rewrite."""

    number: int
    rewrites: bool


def operation_of(value: ir.Value) -> str:
    if isinstance(value, ir.Call) and (callee := value.called_function):
        return callee.intrinsic.name if callee.intrinsic else "outside call" if callee.is_declaration else value.opcode
    return value.opcode if isinstance(value, ir.Instruction) else type(value).__name__


def family_of(inst: ir.Instruction) -> object:
    """Instructions of one family are mostly rewritten, and left alone, for the same reasons."""
    if not inst.effects or operation_of(inst) in ("call", "invoke"):  # what those do is in the callee
        return type(inst).__name__
    return operation_of(inst) if isinstance(
        inst, ir.Call | ir.MemoryAccess
    ) else "traps", inst.effects & ~ir.Effect.TRAPS


def branches_of(trail: Trail, fired: bool) -> set[Branch]:
    """Where the probes saw no change that the pass made, as to a flag, all branches count as leading to it."""
    leading = trail.leading
    return {Branch(branch, fired and (branch in leading or not leading)) for _, branch in trail.turns}


def shapes_of(inst: ir.Instruction) -> Iterator[object]:
    yield _type_class(inst.type)
    for index, operand in enumerate(inst.operands[:3]):
        if operand.type is not ir.LABEL:
            yield index, _number_class(operand) or operation_of(operand)


def traits_of(inst: ir.Instruction) -> Iterator[object]:
    """What might have been a reason to leave it alone."""
    yield from _own_traits(inst)
    for operand in inst.operands[:3]:
        if isinstance(operand, ir.Argument):
            yield from (("argument", name) for name in operand.attributes)
        elif isinstance(operand, ir.Instruction):
            yield from (("operand", name) for name in _own_traits(operand))
    if isinstance(inst, ir.Call) and (callee := inst.called_function):
        yield from (("callee", name) for name in chain(*(arg.attributes for arg in callee.args)))
        for inner in callee.instructions():
            yield from (("inside", name) for name in _own_traits(inner) if inner.effects or inner.opcode == "call")
    if isinstance(inst, ir.Switch):
        yield "edges", min(len(inst.cases), 4), min(len(set(inst.block.successors)), 3)


def _own_traits(inst: ir.Instruction) -> Iterator[str]:
    yield from sorted(inst.flags)
    yield from inst.metadata
    if isinstance(inst, ir.MemoryAccess):
        yield from ["volatile"] * inst.volatile + ["atomic"] * bool(inst.ordering)
    elif isinstance(inst, ir.Compare):
        yield inst.predicate
    elif isinstance(inst, ir.Call):
        yield from [inst.tail] * bool(inst.tail)
        yield from (name for each in (inst.attributes, inst.return_attributes, *inst.param_attributes) for name in each)


def _type_class(type: ir.Type) -> str:
    return "vector" if type is not type.scalar else "bool" if type is ir.I1 else type.__class__.__name__


def _number_class(value: ir.Value) -> str:
    number, type = ir.int_value(value), value.type.scalar
    if number is None or not isinstance(type, ir.IntType):
        return ""
    edges = {type.width: "width", type.sign_bit - 1: "max", type.sign_bit: "min", type.mask: "-1", 1: "1", 0: "0"}
    return edges.get(number) or (
        "negative" if number > type.sign_bit else "bit" if number.bit_count() == 1 else "other"
    )
