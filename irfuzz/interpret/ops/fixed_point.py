"""Fixed-point multiplication and division, and carry-less multiplication."""

from __future__ import annotations

from functools import partial, reduce
from operator import xor

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops.scalars import derived
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.state.progress import Taint
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import Array, Lanes, Width, either, loose_lanes, width_of


def _magnitudes(wide: Width, divides: bool, a: Array, b: Array, scale: int) -> tuple[Array, Array]:
    """The size of the result, rounded towards zero and away from it."""
    unit = wide.constant(1 << scale)
    dividend, divisor = (a * unit, np.maximum(b, wide.one)) if divides else (a * b, unit)
    return dividend // divisor, (dividend + divisor - wide.one) // divisor


def _fixed(
    signed: bool, divides: bool, saturates: bool, m: Machine, call: ir.Call, a: Lanes, b: Lanes, scale: Lanes
) -> Lanes:
    """Either rounding is right. A target rounds down, as LLVM's constant folder does."""
    w = m.widths[call.type]
    wide = width_of(2 * w.width + 1)
    if divides:
        m.undefined(b.poison, "the divisor is poison", Taint.POISON)
        m.may_differ(loose_lanes(b), "the divisor is unspecified")
        m.undefined(b.bits == w.zero, "division by zero")
    negative = integers.is_negative(w, a.bits ^ b.bits) & signed
    x, y = (wide.adopt(integers.magnitude(w, each.bits) if signed else each.bits) for each in (a, b))
    limit = wide.adopt(np.where(negative, w.sign, w.max_signed) if signed else w.mask)
    small, large = _magnitudes(wide, divides, x, y, int(scale.bits))
    down, up = (
        integers.negate_where(w, negative, w.adopt(np.minimum(np.where(negative, *pair), limit)))
        for pair in ((large, small), (small, large))
    )
    if not saturates and m.reading.trusts_promises:  # LLVM speculates it, so a target only gets poison
        m.undefined(large > limit, "the fixed-point result does not fit")
    result = derived(m, w, down, None if saturates else small > limit, a, b)
    if m.choices.covers_all:
        result.loose = either(result.loose, down ^ up)
    return result


def _carry_less(m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    w = m.widths[call.type]
    terms = (a.bits * (b.bits & w.constant(1 << bit)) for bit in range(w.width))
    return derived(m, w, reduce(xor, terms) & w.mask, None, a, b)


MODELS: dict[str, Model] = {
    f"llvm.{sign}{operation}.fix{suffix}": partial(_fixed, sign == "s", operation == "div", bool(suffix))
    for sign in "su"
    for operation in ("mul", "div")
    for suffix in ("", ".sat")
}
MODELS["llvm.clmul"] = _carry_less
