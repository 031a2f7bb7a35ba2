"""Steps that remove instructions and simplify their operands. None of them brings in poison or undef."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from irfuzz import ir
from irfuzz.check.rewrite import operation
from irfuzz.interpret.calls.models import LIBRARY, MODELS
from irfuzz.reduce.draft import Draft, Edit, Inapplicable, Original, is_data
from irfuzz.reduce.order import constant_weight, float_one, is_data_constant


def _removable(original: Original) -> Iterator[ir.Instruction]:
    return (inst for inst in original.instructions if not inst.is_terminator and inst.opcode != "landingpad")


def remove_instructions(original: Original) -> Iterator[Edit]:
    """Users get a new argument instead, so the pass knows less than before and sees no new pattern."""

    def edit(inst: ir.Instruction, draft: Draft) -> None:
        draft.remove(draft[inst])

    return (partial(edit, inst) for inst in _removable(original))


def drop_outside_arguments(original: Original) -> Iterator[Edit]:
    """Of a function that is only declared, and that no library gives a meaning."""

    def edit(arg: ir.Argument, draft: Draft) -> None:
        draft.dropped.add(draft[arg])

    declared = (each for each in original.function.module.functions if each.is_declaration)
    outside = (each for each in declared if not each.name.startswith("llvm.") and not _has_model(each))
    return (partial(edit, arg) for function in outside for arg in function.args)


def _has_model(function: ir.Function) -> bool:
    return function.name in LIBRARY or function.name in MODELS or "allockind" in function.attributes


def remove_instructions_alone(original: Original) -> Iterator[Edit]:
    """Remove an instruction, but not those that only it used."""

    def edit(inst: ir.Instruction, draft: Draft) -> None:
        draft.sweeps = False
        draft.remove(draft[inst])

    return (partial(edit, inst) for inst in _removable(original) if inst.operands)


def forward_first_operand(original: Original) -> Iterator[Edit]:
    return (partial(_forward, inst, found[0]) for inst in _removable(original) if (found := _like_operands(inst)))


def forward_other_operands(original: Original) -> Iterator[Edit]:
    return (partial(_forward, inst, index) for inst in _removable(original) for index in _like_operands(inst)[1:4])


def forward_all_alike(original: Original) -> Iterator[Edit]:
    """Two negations, say, may have to go together."""

    def edit(instructions: list[ir.Instruction], draft: Draft) -> None:
        for inst in instructions:
            _forward(inst, _like_operands(inst)[0], draft)

    groups: dict[str, list[ir.Instruction]] = {}
    for inst in filter(_like_operands, _removable(original)):
        groups.setdefault(operation(inst), []).append(inst)
    return (partial(edit, instructions) for instructions in groups.values() if len(instructions) > 1)


def _like_operands(inst: ir.Instruction) -> list[int]:
    """The places of the operands that could stand for the instruction, variables first."""
    operands = inst.args if isinstance(inst, ir.Call) else inst.operands
    places = {value: i for i, value in enumerate(operands) if value.type is inst.type and value is not inst}
    return sorted(places.values(), key=lambda i: isinstance(operands[i], ir.Constant)) if inst.is_used else []


def _forward(inst: ir.Instruction, index: int, draft: Draft) -> None:
    twin = draft[inst]
    if len(twin.operands) != len(inst.operands) or twin.operands[index] is twin:
        raise Inapplicable
    twin.replace_with(twin.operands[index])


def reuse_values(original: Original) -> Iterator[Edit]:
    """Replace an instruction with an equal one, an operand's operand, a stored value, or a neighbour."""

    def edit(inst: ir.Instruction, other: ir.Value, draft: Draft) -> None:
        draft[inst].replace_with(draft[other])

    first_of: dict[tuple[str, tuple[ir.Value, ...]], ir.Instruction] = {}
    for inst in _removable(original):
        if inst.is_used:
            near: list[ir.Value] = [first_of.setdefault((inst.opcode, inst.operands), inst)]
            near += [far for value in inst.operands if isinstance(value, ir.Instruction) for far in value.operands]
            if isinstance(inst, ir.Load):
                near += [user.value for user in inst.pointer.users[:8] if isinstance(user, ir.Store)]
            near += [inst.previous] if inst.previous else []
            near += inst.function.args[:8]
            fitting = [v for v in dict.fromkeys(near) if v.type is inst.type and not isinstance(v, ir.Constant)]
            others = [value for value in fitting if value is not inst and value not in inst.operands]
            yield from (partial(edit, inst, other) for other in others[:3])


def replace_with_zero(original: Original) -> Iterator[Edit]:
    return _replace_with(original, 0)


def replace_with_one(original: Original) -> Iterator[Edit]:
    return _replace_with(original, 1)


def replace_with_all_ones(original: Original) -> Iterator[Edit]:
    return _replace_with(original, -1)


def _replace_with(original: Original, number: int) -> Iterator[Edit]:
    def edit(inst: ir.Instruction, draft: Draft) -> None:
        draft[inst].replace_with(ir.const_int(inst.type, number) if number else ir.zero(inst.type))

    for inst in _removable(original):
        if inst.is_used and (isinstance(inst.type.scalar, ir.IntType) if number else is_data(inst.type)):
            yield partial(edit, inst)


def _constant_operands(original: Original) -> Iterator[tuple[ir.Instruction, int, ir.Value]]:
    """Those that the instruction does not require to be as they are."""
    for inst in original.instructions:
        operands = inst.operands
        if isinstance(inst, ir.Call):
            operands = inst.args if inst.intrinsic or not inst.callee.name.startswith("llvm.") else ()
        elif isinstance(inst, ir.Switch):
            operands = operands[:1]
        elif isinstance(inst, ir.LandingPad | ir.OpaqueInstruction):
            continue
        yield from ((inst, i, operand) for i, operand in enumerate(operands) if is_data_constant(operand))


def _set_operand(inst: ir.Instruction, index: int, value: ir.Value | None, draft: Draft) -> None:
    twin = draft[inst]
    if len(twin.operands) != len(inst.operands) or twin.operands[index].type is not inst.operands[index].type:
        raise Inapplicable
    twin.set_operand(index, value or draft.unknown(twin.operands[index].type, twin.function))


def generalise_constants(original: Original) -> Iterator[Edit]:
    """A constant whose value does not matter becomes an argument."""
    for inst, index, _ in _constant_operands(original):
        if not (isinstance(inst, ir.Alloca) or _is_immediate(inst, index) or inst.function.is_used):
            yield partial(_set_operand, inst, index, None)


def _is_immediate(inst: ir.Instruction, index: int) -> bool:
    if not (isinstance(inst, ir.Call) and inst.intrinsic):
        return False
    params = inst.intrinsic.params
    return len(params) != inst.arg_count or params[index].endswith("!")


def simplify_constants(original: Original) -> Iterator[Edit]:
    for inst, index, constant in _constant_operands(original):
        yield from (partial(_set_operand, inst, index, simpler) for simpler in _simpler_constants(constant))


def simplify_equal_constants(original: Original) -> Iterator[Edit]:
    """Constants that are equal often have to stay so."""

    def edit(places: list[tuple[ir.Instruction, int]], simpler: ir.Value, draft: Draft) -> None:
        for inst, index in places:
            _set_operand(inst, index, simpler, draft)

    groups: dict[ir.Value, list[tuple[ir.Instruction, int]]] = {}
    for inst, index, constant in _constant_operands(original):
        groups.setdefault(constant, []).append((inst, index))
    for constant, places in groups.items():
        if len(places) > 1:
            yield from (partial(edit, places, simpler) for simpler in _simpler_constants(constant))


def _simpler_constants(constant: ir.Value) -> list[ir.Value]:
    type = constant.type
    if not is_data(type):
        return []
    found: list[ir.Value] = [ir.zero(type)]
    if isinstance(type.scalar, ir.IntType):
        found += [ir.const_int(type, number) for number in (1, -1, 2)]
    elif isinstance(type.scalar, ir.FloatType) and type.scalar.width <= 64:
        found.append(ir.const_float_bits(type, float_one(type.scalar)))
    if isinstance(constant, ir.ConstantInt):
        found += [ir.const_int(type, constant.signed >> shift) for shift in (constant.signed.bit_length() // 2, 1)]
    elif (
        isinstance(constant, ir.ConstantAggregate) and isinstance(type, ir.VectorType) and not constant.mentions_global
    ):
        lanes = constant.operands
        defined = [lane for lane in dict.fromkeys(lanes) if not isinstance(lane, ir.Poison | ir.Undef)]
        for filler in [*defined[:4], *([ir.zero(type.element)] if len(defined) < len(set(lanes)) else [])]:
            found.append(ir.const_aggregate(type, [filler] * len(lanes)))
            found.append(ir.const_aggregate(type, [filler if lane in defined else lane for lane in lanes]))
    weight = constant_weight(constant)
    return [simpler for simpler in dict.fromkeys(found) if constant_weight(simpler) < weight]
