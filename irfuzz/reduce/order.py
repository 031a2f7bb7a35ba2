"""The order in which a reduction descends.

A candidate is tried only if its `Size` is below that of the best function so far. A `Size` is a tuple of natural
numbers, compared from the left, so no chain of ever smaller ones is endless: every reduction ends.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from irfuzz import ir
from irfuzz.check.rewrite import FAMILY_OF, PLAIN_OPERATION, operation

PLAIN_WIDTH = 8  # narrower integers are no easier to read, and passes treat i1 as another kind of value


class Size(NamedTuple):
    instructions: int
    blocks: int
    operation_weight: int
    operands: int
    decorations: int  # flags, attributes, metadata, orderings, linkage, module headers
    constants: int  # an argument in the same place says more: the value does not matter
    type_bits: int
    arguments: int
    constant_weight: int


def size_of(function: ir.Function) -> Size:
    """The size of the function's whole module."""
    module = function.module
    instructions = blocks = operands = operations = constants = type_bits = arguments = weight = 0
    decorations = len(module.directives) + len(module.named_metadata) + len(module.struct_types)
    decorations += bool(module.triple) + (module.layout is not ir.data_layout(""))
    for symbol in module.symbols.values():
        decorations += len(symbol.qualifiers) + len(symbol.trailers) + len(symbol.metadata) + len(symbol.operands)
        if isinstance(symbol, ir.GlobalVariable):
            weight += sum(map(constant_weight, symbol.operands))
    for member in module.functions:
        if not member.intrinsic:
            decorations += sum(map(len, attribute_sets(member)))
            arguments += len(member.args)
            type_bits += sum(_type_bits(arg.type) for arg in member.args)
        blocks += len(member.blocks)
        for inst in member.instructions():
            instructions += 1
            operations += _operation_weight(inst)
            operands += len(inst.operands)
            type_bits += _type_bits(inst.type)
            decorations += len(inst.flags) + len(inst.metadata) + len(inst.debug_records)
            if isinstance(inst, ir.MemoryAccess):
                decorations += inst.volatile + (inst.ordering is not None)
            elif isinstance(inst, ir.Call):
                decorations += sum(map(len, attribute_sets(inst))) + bool(inst.tail)
            for operand in inst.operands:
                if is_data_constant(operand):
                    constants += 1
                    weight += constant_weight(operand)
    return Size(instructions, blocks, operations, operands, decorations, constants, type_bits, arguments, weight)


def _operation_weight(inst: ir.Instruction) -> int:
    name = operation(inst)
    if isinstance(inst, ir.Compare) and name == "icmp":
        return 1 if inst.predicate in ("eq", "ne") else 2
    return 0 if name == PLAIN_OPERATION else 1 + FAMILY_OF.get(name, (name,)).index(name)


def attribute_sets(owner: ir.Function | ir.Call) -> Iterator[ir.Attributes]:
    yield owner.attributes
    yield owner.return_attributes
    yield from owner.param_attributes if isinstance(owner, ir.Call) else (arg.attributes for arg in owner.args)


def is_data_constant(value: ir.Value) -> bool:
    return isinstance(value, ir.Constant) and not isinstance(value, ir.Function)


def constant_weight(constant: ir.Value) -> int:
    """0 < 1 < -1 < 2 < -2 and so on; a splat is lighter than mixed lanes, and anything defined than poison."""
    if isinstance(constant, ir.ConstantInt):
        return min(2 * abs(constant.signed) - (constant.signed > 0), _UNDEFINED - 1)
    if isinstance(constant, ir.ConstantFloat):
        return 0 if constant.bits == 0 else 1 if constant.bits == float_one(constant.type) else 2
    if isinstance(constant, ir.ConstantAggregate):
        members = constant.operands
        return sum(map(constant_weight, members)) + (len(set(members)) - 1) * _UNDEFINED
    return 0 if isinstance(constant, ir.Zero) else _UNDEFINED


def float_one(type: ir.FloatType) -> int:
    """The encoding of 1.0 in an IEEE format."""
    return ((1 << (type.width - type.fraction_bits - 2)) - 1) << type.fraction_bits


_UNDEFINED = 1 << 130


@lru_cache(1024)
def _type_bits(type: ir.Type) -> int:
    if isinstance(type, ir.VectorType):
        return (type.count + 1) * _type_bits(type.element)
    return max(type.width, PLAIN_WIDTH) if isinstance(type, ir.IntType | ir.FloatType) else 0
