"""Edits of a whole function's types: another integer width, or vectors in place of scalars."""

from __future__ import annotations

from collections.abc import Callable

from irfuzz import ir
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.near_copies import is_elementwise
from irfuzz.generate.generator import Generator
from irfuzz.generate.sorts import is_number, width_of

_WIDTHS = (8, 4, 16, 32, 64, 1, 2, 3, 5, 7, 9, 33, 128)
_STRUCTURAL = (ir.Phi, ir.Return, ir.Jump, ir.Branch, ir.Unreachable, ir.ShuffleVector)


def _can_retype(function: ir.Function) -> bool:
    def is_simple(inst: ir.Instruction) -> bool:
        is_known = is_elementwise(inst) or isinstance(inst, _STRUCTURAL)
        is_plain = all(is_number(each.type) or each.type in (ir.LABEL, ir.VOID) for each in (inst, *_inputs(inst)))
        has_expression = any(isinstance(each, ir.ConstantExpr) for each in inst.operands)
        return is_known and is_plain and not has_expression and not inst.debug_records

    return not function.is_used and all(map(is_simple, function.instructions()))


def _inputs(inst: ir.Instruction) -> tuple[ir.Value, ...]:
    return inst.args if isinstance(inst, ir.Call) else inst.operands


def _apply(
    g: Generator, new_type: Callable[[ir.Type], ir.Type], new_constant: Callable[[ir.Constant], ir.Value]
) -> None:
    function = g.function
    for value in (*function.args, *function.instructions()):
        value.type = new_type(value.type)
    for arg in function.args:
        arg.attributes = {name: "" for name in arg.attributes if name == "noundef"}
    function.return_attributes = {}
    params = [arg.type for arg in function.args]
    function.signature = ir.function_type(new_type(function.return_type), params, function.signature.variadic)
    for inst in function.instructions():
        letters = inst.intrinsic.params if isinstance(inst, ir.Call) and inst.intrinsic else ()
        changed: dict[ir.Value, ir.Value] = {}  # once each, since a phi may list an edge twice
        for index, operand in enumerate(_inputs(inst)):
            if isinstance(operand, ir.Constant) and not (letters and letters[index].endswith("!")):
                inst.set_operand(index, changed.setdefault(operand, new_constant(operand)))
        inst.metadata.pop("range", None)
        if isinstance(inst, ir.Call) and inst.intrinsic:
            types = dict(
                zip((inst.intrinsic.result, *letters), (each.type for each in (inst, *inst.args)), strict=True)
            )
            inst.callee = callee = declared(g, inst.intrinsic.name, types["T"], types.get("U", ir.VOID))
            inst.signature, inst.return_attributes = callee.signature, {}
            inst.param_attributes = [{} for _ in inst.args]


def _survives(inst: ir.Instruction, new_type: Callable[[ir.Type], ir.Type]) -> bool:
    if isinstance(inst, ir.Call):
        width, name = width_of(new_type(inst.type)), inst.callee.name
        return width % 16 == 0 if "bswap" in name else width > 1 or "cmp" not in name
    if not isinstance(inst, ir.Cast):
        return True
    source, result = new_type(inst.value.type), new_type(inst.type)
    if inst.opcode == "bitcast":
        return source is inst.value.type and result is inst.type
    growth = width_of(result) - width_of(source)
    return {"wider": growth > 0, "narrower": growth < 0, "": True}[ir.OPCODES[inst.opcode].resize]


def change_width(g: Generator) -> bool:
    """Give one integer type another width. Constants keep their role: the sign bit stays the sign bit."""
    scalars = dict.fromkeys(inst.type.scalar for inst in g.function.instructions())
    scalars |= dict.fromkeys(arg.type.scalar for arg in g.function.args)
    integers = [type for type in scalars if isinstance(type, ir.IntType) and type is not ir.I1]
    if not integers or not _can_retype(g.function):
        return False
    old, new = g.pick(integers), ir.int_type(g.pick(_WIDTHS))
    roles = {
        before + near: after + near
        for before, after in ((old.width, new.width), (old.sign_bit, new.sign_bit))
        for near in (1, -1, 0)
        if old.width > 4 and new.width > 1
    }

    def new_type(type: ir.Type) -> ir.Type:
        return type.with_scalar(new) if type.scalar is old else type

    def new_constant(constant: ir.Value) -> ir.Value:
        type = new_type(constant.type)
        if type is constant.type:
            return constant
        if isinstance(constant, ir.ConstantAggregate):
            return ir.const_aggregate(type, map(new_constant, constant.operands))
        if isinstance(constant, ir.ConstantInt):
            return ir.const_int(type, roles.get(constant.value, constant.signed))
        return ir.undef(type) if isinstance(constant, ir.Undef) else ir.poison(type)

    if old is new or not all(_survives(inst, new_type) for inst in g.function.instructions()):
        return False
    _apply(g, new_type, new_constant)
    return True


def vectorize(g: Generator) -> bool:
    """Make every scalar a vector, and every constant a splat, or nearly one."""
    function = g.function
    instructions = list(function.instructions())
    types = [each.type for inst in instructions for each in (inst, *inst.operands)]
    has_lanes = any(
        type is not type.scalar for type in (*types, *(arg.type for arg in function.args), function.return_type)
    )
    if has_lanes or any(isinstance(inst, ir.Branch) for inst in instructions) or not _can_retype(function):
        return False
    count = g.pick((2, 2, 3, 4))

    def new_type(type: ir.Type) -> ir.Type:
        return ir.vector_type(type, count) if is_number(type) else type

    def new_constant(constant: ir.Constant) -> ir.Value:
        lanes: list[ir.Value] = [constant] * count
        if g.chance(0.35):
            lanes[g.below(count)] = ir.poison(constant.type) if g.chance(0.6) else g.constant(constant.type)
        return ir.const_aggregate(new_type(constant.type), lanes)

    _apply(g, new_type, new_constant)
    return True
