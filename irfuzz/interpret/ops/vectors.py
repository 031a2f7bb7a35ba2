"""Moving elements, members and bits about: vector and aggregate instructions, reductions and bitcasts."""

from __future__ import annotations

from functools import partial, reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops import floats, scalars
from irfuzz.interpret.state.constants import Values, all_poison
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import (
    U64,
    Array,
    Datum,
    Lanes,
    Scalable,
    either,
    element_count,
    elements,
    loose_lanes,
    merge,
    some,
    stack,
)
from irfuzz.interpret.values.regrouping import recast


def _position(m: Machine, index: Lanes, count: int) -> tuple[Array, Array]:
    """An element index that is safe to use, and where the real one makes poison."""
    outside = index.bits >= count
    poison = either(index.poison, outside if some(outside) else None)
    m.may_differ(loose_lanes(index), "an element index is unspecified")
    return np.minimum(index.bits, count - 1).astype(np.intp), poison


def _extract_element(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    vector, index = values[inst.operands[0]], values[inst.operands[1]]
    position, poison = _position(m, index, len(vector.bits))
    if position.size == 1:
        return elements(vector, position.item()).poisoned(poison)
    picked = vector.spread(m.lanes).map(lambda part: np.take_along_axis(part, position[None], 0))
    return elements(picked, 0).poisoned(poison)


def _insert_element(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    vector, element, index = (values[operand] for operand in inst.operands)
    position, poison = _position(m, index, len(vector.bits))
    return merge(np.arange(len(vector.bits))[:, None] == position, element, vector).poisoned(poison)


def _shuffle(m: Machine, inst: ir.ShuffleVector, values: Values) -> Lanes:
    element_count(inst.type)
    first = values[inst.lhs]
    picks = [pick or 0 for pick in inst.mask]
    result = elements(first if max(picks) < len(first.bits) else stack([first, values[inst.rhs]]), picks)
    return result.poisoned(np.array([[pick is None] for pick in inst.mask])) if None in inst.mask else result


def _reverse(m: Machine, call: ir.Call, vector: Lanes) -> Lanes:
    return elements(vector, slice(None, None, -1))


def _extract_vector(m: Machine, call: ir.Call, vector: Lanes, start: Lanes) -> Datum:
    end = int(start.bits) + (element_count(call.type) or 0)
    return all_poison(m, call.type) if end > len(vector.bits) else elements(vector, slice(int(start.bits), end))


def _insert_vector(m: Machine, call: ir.Call, vector: Lanes, part: Lanes, start: Lanes) -> Datum:
    order, count = list(range(len(vector.bits))), len(part.bits)
    if int(start.bits) + count > len(order):
        return all_poison(m, call.type)
    order[int(start.bits) : int(start.bits) + count] = range(len(order), len(order) + count)
    return elements(stack([vector, part]), order)


def _extract_value(m: Machine, inst: ir.ExtractValue, values: Values) -> Datum:
    return reduce(lambda aggregate, index: aggregate[index], inst.indices, values[inst.aggregate])


def _with_member(aggregate: Datum, indices: tuple[int, ...], member: Datum) -> Datum:
    if not indices:
        return member
    at = indices[0]
    return (*aggregate[:at], _with_member(aggregate[at], indices[1:], member), *aggregate[at + 1 :])


def _insert_value(m: Machine, inst: ir.InsertValue, values: Values) -> Datum:
    return _with_member(values[inst.aggregate], inst.indices, values[inst.value])


def _integer_reduction(name: str, m: Machine, call: ir.Call, vector: Lanes) -> Lanes:
    w = m.widths[call.type]

    def combine(a: Lanes, b: Lanes) -> Lanes:
        if name in integers.BINARY:
            return scalars.apply_binary(m, name, w, a, b, frozenset())
        return scalars.derived(m, w, *integers.INTRINSICS[name](w, a.bits, b.bits), a, b)

    return reduce(combine, [elements(vector, index) for index in range(len(vector.bits))])


def _float_reduction(name: str, m: Machine, call: ir.Call, *args: Lanes) -> Datum:
    *start, vector = args
    parts = [*start, *(elements(vector, index) for index in range(len(vector.bits)))]
    return reduce(partial(floats.apply, m, name, call.type, call.flags), parts)


def _bitcast(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    operand = inst.operands[0]
    value, count = values[operand], element_count(inst.type)
    if element_count(operand.type) == count:
        return value
    if value.origin is not None:
        return elements(value, 0) if count is None else stack([value])
    return recast(value, m.widths[operand.type], m.widths[inst.type], count, m.layout.big_endian)


def _step_vector(m: Machine, call: ir.Call) -> Lanes:
    return Lanes(m.widths[call.type].adopt(np.arange(element_count(call.type) or 0, dtype=U64)[:, None]))


def _vscale(m: Machine, call: ir.Call) -> Lanes:
    raise Scalable("llvm.vscale")


_FLOAT_STEPS = {
    "fadd": "fadd",
    "fmul": "fmul",
    "fmin": "minnum",
    "fmax": "maxnum",
    "fminimum": "minimum",
    "fmaximum": "maximum",
}
HANDLERS: dict[str, Handler] = {
    "extractelement": _extract_element,
    "insertelement": _insert_element,
    "shufflevector": _shuffle,
    "extractvalue": _extract_value,
    "insertvalue": _insert_value,
    "bitcast": _bitcast,
}

MODELS: dict[str, Model] = {
    **{
        f"llvm.vector.reduce.{name}": partial(_integer_reduction, name)
        for name in ("add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax")
    },
    **{f"llvm.vector.reduce.{name}": partial(_float_reduction, step) for name, step in _FLOAT_STEPS.items()},
    "llvm.vector.reverse": _reverse,
    "llvm.vector.extract": _extract_vector,
    "llvm.vector.insert": _insert_vector,
    "llvm.vscale": _vscale,
    "llvm.stepvector": _step_vector,
}
