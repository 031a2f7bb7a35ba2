"""A pair restated so that it does without one need. A failure that the restated pair lacks has that need.

Each gives None for a pair that has nothing of the sort, and leaves the given functions as they are.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from irfuzz import ir
from irfuzz.check.outcome import Need

Pair = tuple[ir.Function, ir.Function]
_StandIn = Callable[[ir.Type], ir.Value]

_FLOATS = (ir.HALF, ir.FLOAT, ir.DOUBLE)


def _instructions(*functions: ir.Function) -> list[ir.Instruction]:
    return [inst for each in functions for member in each.module.definitions for inst in member.instructions()]


def _without_nsz(source: ir.Function, target: ir.Function) -> Pair | None:
    """The source keeps its freedom, so a target that used it well stays right."""
    if not any("nsz" in inst.flags for inst in _instructions(target)):
        return None
    target = ir.extract(target)
    for inst in _instructions(target):
        inst.flags -= {"nsz"}
    return source, target


def _without_undef(stand_in: _StandIn, source: ir.Function, target: ir.Function) -> Pair | None:
    """Another constant takes its place, in constants and in fresh stack slots."""
    pair, found = (ir.extract(source), ir.extract(target)), False
    for side in pair:
        for inst in _instructions(side):
            operands = tuple(_replaced(each, stand_in) for each in inst.operands)
            is_slot = isinstance(inst, ir.Alloca) and isinstance(inst.allocated_type.scalar, ir.IntType | ir.FloatType)
            found |= side is pair[0] and (is_slot or operands != inst.operands)
            inst.set_operands(operands)
            if is_slot and isinstance(inst, ir.Alloca) and not inst.operands:
                ir.Store(stand_in(inst.allocated_type), inst, 1).insert_after(inst)
    return pair if found else None


def with_poison_for_undef(function: ir.Function) -> ir.Function | None:
    """For a back end, whose code would change with any other stand-in, or with stores to fresh slots."""
    if all(_replaced(each, ir.poison) is each for inst in _instructions(function) for each in inst.operands):
        return None
    restated = ir.extract(function)
    for inst in _instructions(restated):
        inst.set_operands(tuple(_replaced(each, ir.poison) for each in inst.operands))
    return restated


def _replaced(value: ir.Value, stand_in: _StandIn) -> ir.Value:
    if isinstance(value, ir.ConstantAggregate):
        return ir.const_aggregate(value.type, [_replaced(each, stand_in) for each in value.operands])
    return stand_in(value.type) if isinstance(value, ir.Undef) else value


def _without_nan_bits(source: ir.Function, target: ir.Function) -> Pair | None:
    """Wherever the bits of a NaN could be seen, it is the one quiet NaN."""
    pair, found = (ir.extract(source), ir.extract(target)), False
    for inst in _instructions(*pair):
        for index in _floats_seen_as_bits(inst):
            inst.set_operand(index, _with_one_nan(ir.Builder(inst), inst.operands[index]))
            found = True
    return pair if found else None


def _with_one_nan(builder: ir.Builder, value: ir.Value) -> ir.Value:
    for path in _paths_to_floats(value.type):
        part = builder.insert(ir.ExtractValue(value, path)) if path else value
        part = builder.select(builder.compare("uno", part, part), ir.const_float(part.type, float("nan")), part)
        value = builder.insert(ir.InsertValue(value, part, path)) if path else part
    return value


def _paths_to_floats(type: ir.Type) -> list[tuple[int, ...]]:
    if isinstance(type, ir.ArrayType):
        return [(index, *path) for path in _paths_to_floats(type.element) for index in range(type.count)]
    if isinstance(type, ir.StructType):
        return [(index, *path) for index, member in enumerate(type.fields) for path in _paths_to_floats(member)]
    return [()] * (type.scalar in _FLOATS)


def _floats_seen_as_bits(inst: ir.Instruction) -> Iterator[int]:
    is_seen = inst.opcode in ("ret", "store", "bitcast")
    if isinstance(inst, ir.Call):
        is_seen = inst.intrinsic is None or inst.intrinsic.name in ("copysign", "is.fpclass")
    return (i for i, each in enumerate(inst.operands) if is_seen and _paths_to_floats(each.type))


def _without_provenance(source: ir.Function, target: ir.Function) -> Pair | None:
    """The target's pointers are mere addresses. Only a source that looks at addresses can give a pass that idea."""
    if not any(map(_looks_at_an_address, _instructions(source))):
        return None
    target = ir.extract(target)
    for inst in _instructions(target):
        if isinstance(inst, ir.MemoryAccess | ir.Return | ir.GetElementPtr):
            for index, pointer in enumerate(inst.operands):
                if pointer.type is ir.PTR:
                    builder = ir.Builder(inst)
                    inst.set_operand(index, builder.cast("inttoptr", builder.cast("ptrtoint", pointer, ir.I64), ir.PTR))
    return source, target


def _looks_at_an_address(inst: ir.Instruction) -> bool:
    return inst.opcode in ("ptrtoint", "inttoptr") or (inst.opcode == "icmp" and inst.operands[0].type is ir.PTR)


def without_freezes(source: ir.Function, target: ir.Function) -> Pair | None:
    """No need, but it shows a wrong value of the target's to be frozen poison."""
    target = ir.extract(target)
    freezes = [inst for inst in _instructions(target) if inst.opcode == "freeze" and inst.operands[0] is not inst]
    for inst in freezes:
        inst.replace_with(inst.operands[0])
    return (source, target) if freezes else None


def without_captures(source: ir.Function, target: ir.Function) -> Pair | None:
    """No need, but a target is shown false addresses for this promise, which a processor would not do."""
    if not any("captures" in arg.attributes for arg in target.args):
        return None
    target = ir.extract(target)
    for arg in target.args:
        arg.attributes.pop("captures", None)
    return source, target


RESTATEMENTS: list[tuple[Need, Callable[[ir.Function, ir.Function], Pair | None]]] = [
    (Need.UNDEF, partial(_without_undef, ir.poison)),
    (Need.UNDEF, partial(_without_undef, ir.zero)),  # poison can make a rewrite wrong that is right for any number
    (Need.NSZ, _without_nsz),
    (Need.NAN_BITS, _without_nan_bits),
    (Need.PROVENANCE, _without_provenance),
]
