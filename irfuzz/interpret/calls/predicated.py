"""`llvm.vp.*`: the plain operation, on the elements that a mask and a length leave enabled."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.interpret.memory import masked
from irfuzz.interpret.ops import float_parts, floats, scalars, vectors
from irfuzz.interpret.state.constants import all_poison
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.lanes import (
    BIT,
    U64,
    YES,
    Array,
    Datum,
    Lanes,
    by_lane,
    either,
    elements,
    loose_lanes,
    merge,
    stack,
)

_PLAIN = scalars.MODELS | floats.MODELS | float_parts.MODELS | vectors.MODELS
_REWRITES = frozenset({"contract", "reassoc", "arcp"})
_DIVISIONS = "sdiv", "udiv", "srem", "urem"
_INSTRUCTIONS = """
    add sub mul ashr lshr shl or and xor fadd fsub fmul fdiv frem fneg icmp fcmp trunc zext sext fptrunc fpext fptoui
    fptosi uitofp sitofp ptrtoint inttoptr
"""
_INTRINSICS = """
    abs smax smin umax umin copysign minnum maxnum minimum maximum fabs sqrt fma fmuladd ceil floor rint nearbyint round
    roundeven lrint llrint bitreverse bswap ctpop ctlz cttz sadd.sat uadd.sat ssub.sat usub.sat fshl fshr is.fpclass
"""
_NEUTRAL = {"add": 0, "xor": 0, "mul": 1, "fadd": -0.0, "fmul": 1.0}
_IDEMPOTENT = "and or smax smin umax umin fmax fmin fmaximum fminimum"


class _Operation(NamedTuple):
    """As much of an instruction as a handler looks at. `detail` is a comparison's predicate."""

    opcode: str
    type: ir.Type
    operands: tuple[ir.Value, ...]
    flags: frozenset[str]
    detail: str


def _within(count: int, length: Lanes) -> Array:
    return np.arange(count, dtype=U64)[:, None] < length.bits


def _enabled(m: Machine, call: ir.Call, mask: Lanes, length: Lanes, traps: bool = False) -> Lanes:
    """A length past the vector's is UB. LLVM speculates what cannot trap otherwise, so a target's then gives poison."""
    within, is_too_long = _within(len(mask.bits), length), length.bits > len(mask.bits)
    if traps or m.reading.trusts_promises:
        m.require_known(length, "the vector length")
        m.undefined(is_too_long, "the vector length is more than the vector has")
    if call.flags & _REWRITES:
        m.doubt(YES, "fast-math flags on a predicated operation allow rewriting")
    mask = mask.only(within)
    m.may_differ(loose_lanes(mask), "a mask is unspecified")
    return Lanes(mask.bits * within, mask.poison).poisoned(either(is_too_long, length.poison))


def _keeping(enabled: Lanes, result: Lanes) -> Lanes:
    return result.poisoned(either(enabled.bits == 0, enabled.poison))


def _instruction(opcode: str, m: Machine, call: ir.Call, *args: Lanes) -> Lanes:
    *given, mask, length = args
    enabled = _enabled(m, call, mask, length, traps=opcode in _DIVISIONS)
    if opcode in _DIVISIONS:
        m.require_known(enabled, "the mask")
        given[1] = merge(enabled.bits != 0, given[1], Lanes(m.widths[call.type].one))
    predicate = getattr(getattr(call.args[-3], "content", None), "text", "")
    operands = tuple(call.args[: len(given) - bool(predicate)])
    operation = _Operation(opcode, call.type, operands, call.flags, predicate)
    return _keeping(enabled, HANDLERS[opcode](m, operation, dict(zip(operands, given, strict=False))))


def _intrinsic(name: str, m: Machine, call: ir.Call, *args: Lanes) -> Lanes:
    return _keeping(_enabled(m, call, args[-2], args[-1]), _PLAIN[f"llvm.{name}"](m, call, *args[:-2]))


def _choose(m: Machine, call: ir.Call, condition: Lanes, a: Lanes, b: Lanes) -> Datum:
    m.may_differ(loose_lanes(condition), "a mask is unspecified")
    return merge(condition.bits != 0, a, b).poisoned(condition.poison)


def _select(m: Machine, call: ir.Call, condition: Lanes, a: Lanes, b: Lanes, length: Lanes) -> Lanes:
    enabled = _enabled(m, call, Lanes(np.ones((len(condition.bits), 1), U64)), length)
    return _keeping(enabled, _choose(m, call, condition, a, b))


def _merge(m: Machine, call: ir.Call, condition: Lanes, a: Lanes, b: Lanes, pivot: Lanes) -> Datum:
    m.may_differ(loose_lanes(pivot), "a pivot is unspecified")
    m.doubt(pivot.bits > len(condition.bits), "LLVM takes a pivot for a vector length, which has a limit")
    chosen = merge(_within(len(condition.bits), pivot), condition, Lanes(BIT.zero))
    return _choose(m, call, chosen.poisoned(pivot.poison), a, b)


def _reduce(name: str, m: Machine, call: ir.Call, start: Lanes, vector: Lanes, mask: Lanes, length: Lanes) -> Datum:
    enabled, neutral = _enabled(m, call, mask, length), _NEUTRAL.get(name)
    if isinstance(neutral, float):
        spare = Lanes(ieee.format_of(call.type).encode(np.array(neutral)))
    else:
        spare = start if neutral is None else Lanes(m.widths[call.type].constant(neutral))
    parts = [start, merge(enabled.bits != 0, vector, spare)]
    result = _PLAIN[f"llvm.vector.reduce.{name}"](m, call, *(parts if isinstance(neutral, float) else [stack(parts)]))
    return result.poisoned(by_lane(enabled.poison))


def _reverse(m: Machine, call: ir.Call, vector: Lanes, mask: Lanes, length: Lanes) -> Lanes:
    result, positions = vector, np.arange(len(vector.bits), dtype=U64)[:, None]
    for index in range(len(vector.bits)):
        result = merge(positions + U64(index + 1) == length.bits, elements(vector, index), result)
    return _keeping(_enabled(m, call, mask, length), result)


def _load(m: Machine, call: ir.Call, address: Lanes, mask: Lanes, length: Lanes) -> Datum:
    enabled = _enabled(m, call, mask, length, traps=True)
    return masked.MODELS["llvm.masked.load"](
        m, call, address, *_alignment(m, call, 0), enabled, all_poison(m, call.type)
    )


def _store(m: Machine, call: ir.Call, value: Lanes, address: Lanes, mask: Lanes, length: Lanes) -> None:
    enabled = _enabled(m, call, mask, length, traps=True)
    masked.MODELS["llvm.masked.store"](m, call, value, address, *_alignment(m, call, 1), enabled)


def _alignment(m: Machine, call: ir.Call, index: int) -> list[Lanes]:
    """Without an attribute, that of what the pointer leads to."""
    if "align" in call.param_attributes[index]:
        return []
    type = call.args[0].type if index else call.type
    is_scattered = isinstance(call.args[index].type, ir.VectorType)
    return [Lanes(np.array(m.layout.alignment(type.scalar if is_scattered else type), U64))]


MODELS: dict[str, Model] = {
    **{f"llvm.vp.{name}": partial(_instruction, name) for name in (*_INSTRUCTIONS.split(), *_DIVISIONS)},
    **{f"llvm.vp.{name}": partial(_intrinsic, name) for name in _INTRINSICS.split()},
    **{f"llvm.vp.reduce.{name}": partial(_reduce, name) for name in (*_NEUTRAL, *_IDEMPOTENT.split())},
    "llvm.vp.roundtozero": partial(_intrinsic, "trunc"),
    "llvm.vp.select": _select,
    "llvm.vp.merge": _merge,
    "llvm.experimental.vp.reverse": _reverse,
    **dict.fromkeys(("llvm.vp.load", "llvm.vp.gather"), _load),
    **dict.fromkeys(("llvm.vp.store", "llvm.vp.scatter"), _store),
}
