"""Float intrinsics that take a number apart, or give more than one result."""

from __future__ import annotations

from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops import floats
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import ieee, integers
from irfuzz.interpret.values.ieee import Format, format_of
from irfuzz.interpret.values.lanes import WORD, Array, Lanes, loose_lanes


def _any_where(m: Machine, type: ir.Type, result: Lanes, given: Lanes) -> Lanes:
    """With some number in place of the poison that the operation itself made."""
    chosen = m.choices.freeze(m.site(type, 12), result)
    chosen.undef = result.undef
    return chosen.poisoned(given.poison)


def _split(f: Format, bits: Array) -> tuple[Array, Array]:
    """The encoding of a fraction in [0.5, 1), and its exponent as a word. Zeros, infinities and NaNs stay."""
    size, shift = bits & f.unsigned_part, f.w.constant(f.fraction.width)
    is_tiny, is_regular = size < f.smallest_normal, ~f.is_zero(bits) & (size < f.infinity)
    normal = np.where(is_tiny, f.encode(ieee.scaled(f.decode(size), WORD.constant(f.precision))), size)
    fraction = (bits & f.sign) | (normal & f.w.adopt(f.fraction.mask)) | f.w.constant(f.bias - 1) << shift
    power = WORD.adopt(normal >> shift) - WORD.constant(f.bias - 1) - is_tiny * WORD.constant(f.precision)
    return np.where(is_regular, fraction, bits), power * is_regular


def _frexp(m: Machine, call: ir.Call, x: Lanes) -> tuple[Lanes, Lanes]:
    type, power_type = call.args[0].type, ir.member_type(call.type, 1)
    f, w = format_of(type.scalar), m.widths[power_type]
    fraction = floats.arithmetic(m, lambda number: f.decode(_split(f, f.encode(number))[0]), type, call.flags, [x])
    power = floats.explore(
        m, f, w, lambda bits: (w.extend(_split(f, bits)[1], WORD), bits & f.unsigned_part >= f.infinity), [x]
    )
    return fraction, _any_where(m, power_type, power, x)


def _fractional_part(x: Array) -> Array:
    whole = np.trunc(x)
    return np.copysign(np.where(x == whole, 0, x - whole), x)


def _modf(m: Machine, call: ir.Call, x: Lanes) -> tuple[Lanes, Lanes]:
    type = call.args[0].type
    return floats.arithmetic(m, _fractional_part, type, call.flags, [x]), floats.apply(m, "trunc", type, call.flags, x)


def _sincos(m: Machine, call: ir.Call, x: Lanes) -> tuple[Lanes, ...]:
    return tuple(floats.apply(m, name, call.args[0].type, call.flags, x) for name in ("sin", "cos"))


def _to_long(rounding: str, m: Machine, call: ir.Call, x: Lanes) -> Lanes:
    whole = floats.apply(m, rounding, call.args[0].type, frozenset(), x)
    return _any_where(m, call.type, floats.to_integer(m, call, whole, signed=True, saturate=False), x)


def _powi(m: Machine, call: ir.Call, x: Lanes, power: Lanes) -> Lanes:
    """The order of the multiplications is open, so it is as rough as `afn` allows `pow` to be."""
    f, w = format_of(call.type.scalar), m.widths[call.args[1].type]
    m.may_differ(loose_lanes(power), "an exponent is unspecified")
    m.doubt(integers.magnitude(w, power.bits) >> f.precision != 0, "an exponent is too large to tell odd from even")
    exponent = Lanes(ieee.from_integer(f, w, True, power.bits), power.poison)
    return floats.apply(m, "pow", call.type, call.flags | {"afn"}, x, exponent)


def _convert(source: ir.Type | None, result: ir.Type | None, m: Machine, call: ir.Call, x: Lanes) -> Lanes:
    return floats.arithmetic(
        m, lambda number: number, source or call.args[0].type, call.flags, [x], result or call.type
    )


MODELS: dict[str, Model] = {
    "llvm.frexp": _frexp,
    "llvm.modf": _modf,
    "llvm.sincos": _sincos,
    "llvm.powi": _powi,
    **{f"llvm.{size}{name}": partial(_to_long, name) for size in ("l", "ll") for name in ("round", "rint")},
    "llvm.convert.to.fp16": partial(_convert, None, ir.HALF),
    "llvm.convert.from.fp16": partial(_convert, ir.HALF, None),
    "llvm.arithmetic.fence": lambda m, call, x: floats.restrict(m, call, x),
}
