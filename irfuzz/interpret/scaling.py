"""Scalable vectors run as fixed ones, in a copy of the function for one value of vscale."""

from __future__ import annotations

import re
from collections.abc import Sequence

from irfuzz import ir
from irfuzz.interpret.values.lanes import Unsupported
from irfuzz.ir.lifetime import building
from irfuzz.ir.types import is_scalable

_LARGEST = 16
_PART_OF = re.compile(r"llvm\.(?:experimental\.)?vector\.(insert|extract)\.")


def _range(function: ir.Function) -> tuple[int, int] | None:
    numbers = [int(word) for word in re.findall(r"\d+", str(function.attributes.get("vscale_range", "")))]
    return (numbers[0], numbers[-1] or 1 << 32) if numbers else None


def vscales(source: ir.Function) -> list[int]:
    """The values to try. A `vscale_range` allows only powers of two, and so does every processor."""
    if bounds := _range(source):
        least, most = bounds
        return sorted({min(each, most) for each in (least, 2 * least, 4 * least, max(least, _LARGEST))})
    return [1, 2, 4] if source.module.triple else [1, 2, 3, 4]


def is_only_vscale(source: ir.Function, vscale: int) -> bool:
    return _range(source) == (vscale, vscale)


def at_vscale(functions: Sequence[ir.Function], vscale: int) -> list[ir.Function]:
    """Copies without scalable types. For a `vscale` of 0, the functions themselves."""
    if not vscale:
        return [*functions]
    copies = [ir.extract(function) for function in functions]
    with building():
        for function in (each for copy in copies for each in copy.module.functions):
            if (bounds := _range(function)) and not (bounds[0] <= vscale <= bounds[1] and vscale.bit_count() == 1):
                raise Unsupported(f"a vscale_range of @{function.name} that is narrower than the source's")
            _fix_function(function, vscale)
    return copies


def _fixed(type: ir.Type, vscale: int) -> ir.Type:
    if not is_scalable(type):
        return type
    if isinstance(type, ir.StructType):
        return ir.struct_type([_fixed(field, vscale) for field in type.fields], type.packed)
    if isinstance(type, ir.ArrayType):
        return ir.array_type(_fixed(type.element, vscale), type.count)
    assert isinstance(type, ir.VectorType)
    return ir.vector_type(type.element, type.count * vscale)


def _in_memory(layout: ir.DataLayout, type: ir.Type, vscale: int) -> ir.Type:
    """A scalable type takes vscale times the room of its smallest form. A fixed vector may be padded otherwise."""
    smallest, fixed = _fixed(type, 1), _fixed(type, vscale)
    if fixed is not type and layout.store_size(fixed) != vscale * layout.alloc_size(smallest):
        raise Unsupported(f"memory of type {type}")
    return fixed


def _with_stride(layout: ir.DataLayout, type: ir.Type, vscale: int) -> ir.Type:
    fixed = _in_memory(layout, type, vscale)
    if isinstance(fixed, ir.VectorType) and fixed is not type and layout.alloc_size(fixed) != layout.store_size(fixed):
        return ir.array_type(fixed.element, fixed.count)
    return fixed


def _signature(type: ir.FunctionType, vscale: int) -> ir.FunctionType:
    return ir.function_type(_fixed(type.result, vscale), [_fixed(each, vscale) for each in type.params], type.variadic)


def _constant(layout: ir.DataLayout, value: ir.Value, vscale: int) -> ir.Value:
    if not isinstance(value, ir.Constant) or isinstance(value, ir.GlobalValue):
        return value
    type, members = _fixed(value.type, vscale), [_constant(layout, each, vscale) for each in value.operands]
    if isinstance(value, ir.ConstantExpr):
        detail = _with_stride(layout, value.detail, vscale) if isinstance(value.detail, ir.Type) else value.detail
        return ir.const_expr(value.opcode, type, members, value.flags, detail)
    if type is value.type:
        return value
    if isinstance(value, ir.ConstantAggregate):
        return ir.const_aggregate(type, members * type.count if isinstance(type, ir.VectorType) else members)
    return (ir.poison if isinstance(value, ir.Poison) else ir.undef if isinstance(value, ir.Undef) else ir.zero)(type)


def _fix_function(function: ir.Function, vscale: int) -> None:
    layout, instructions = function.module.layout, list(function.instructions())
    for inst in instructions:
        _fix_fields(layout, inst, vscale)
        inst.set_operands(tuple(_constant(layout, each, vscale) for each in inst.operands))
    for value in (*function.args, *instructions):
        value.type = _fixed(value.type, vscale)
    function.signature = _signature(function.signature, vscale)
    for inst in instructions:
        if inst.opcode == "call" and re.fullmatch(r"llvm\.vscale(\.i\d+)?", inst.operands[-1].name):
            fits = vscale.bit_length() <= layout.width(inst.type)
            inst.replace_with(ir.const_int(inst.type, vscale) if fits else ir.poison(inst.type))


def _fix_fields(layout: ir.DataLayout, inst: ir.Instruction, vscale: int) -> None:
    """While it and its operands still have their old types."""
    if isinstance(inst, ir.ShuffleVector) and is_scalable(inst.type):
        inst.mask *= vscale
    elif isinstance(inst, ir.GetElementPtr):
        inst.source_type = _with_stride(layout, inst.source_type, vscale)
    elif isinstance(inst, ir.Alloca) and is_scalable(inst.allocated_type):
        inst.align = inst.align or layout.alignment(inst.allocated_type)
        inst.allocated_type = _with_stride(layout, inst.allocated_type, vscale)
    elif isinstance(inst, ir.Load | ir.Store):
        type = inst.type if isinstance(inst, ir.Load) else inst.value.type
        if _in_memory(layout, type, vscale) is not type:
            inst.align = inst.align or layout.alignment(type)
    elif isinstance(inst, ir.Call):
        inst.signature = _signature(inst.signature, vscale)
        if inst.callee.name.startswith("llvm.experimental.get.vector.length") and inst.args[2] is ir.TRUE:
            inst.set_operand(1, ir.const_int(ir.I32, (ir.int_value(inst.args[1]) or 0) * vscale))
            inst.set_operand(2, ir.FALSE)
        part = _PART_OF.match(inst.callee.name)
        if part and is_scalable(inst.args[1].type if part[1] == "insert" else inst.type):
            start = inst.args[-1]
            inst.set_operand(inst.arg_count - 1, ir.const_int(start.type, (ir.int_value(start) or 0) * vscale))
