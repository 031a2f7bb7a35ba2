"""How far from the exact result a source's `sin`, `pow` or `afn` may be. The LangRef gives no bound."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.ieee import Format
from irfuzz.interpret.values.lanes import NO, Array, Bounded, Lanes, either


def note_open(m: Machine, where: Array, reason: str) -> None:
    """The current result is one of several. Unless it is only returned, what follows cannot tell which are allowed."""
    if not m.choices.tracks:
        m.doubt(where, reason)
    elif m.current is None or len(m.frames) != 1 or any(not isinstance(user, ir.Return) for user in m.current.users):
        m.guess(where, reason)


def _is_ordinary(f: Format, bits: Array) -> Array:
    """Whether it is far from overflow and underflow."""
    low, high = (f.w.constant(each * f.bias // 2 << f.fraction.width) for each in (1, 3))
    return (low <= bits & f.unsigned_part) & (bits & f.unsigned_part < high)


def unbounded(f: Format, name: str, is_rough: bool, result: Lanes, operands: Sequence[Lanes]) -> Array:
    """Where any result is taken to be allowed."""
    found = NO
    if name in ("pow", "hypot"):  # these ignore a NaN beside some numbers, and may or may not if it is signalling
        (a, b), one = (x.bits for x in operands), f.encode(np.array(1.0))
        ignores = (a == one) | f.is_zero(b) if name == "pow" else f.is_infinite(a) | f.is_infinite(b)
        found = ignores & (f.is_signalling(a) | f.is_signalling(b))
    if is_rough:
        found = found | ~reduce(np.logical_and, [_is_ordinary(f, x.bits) for x in (result, *operands)])
        if name == "pow":  # each multiplication adds its error
            found = found | (operands[1].bits & f.unsigned_part >= f.encode(np.array(2.0 ** (f.precision // 2 - 2))))
    return found


def widened(f: Format, name: str, is_rough: bool, result: Lanes) -> Bounded:
    """With the neighbours of each number. LLVM turns `pow(8, x)` into `exp2(3 * x)`, which scales a rounding error."""
    ulps = max(4 if f.w.width <= 32 else 16, 2 * f.bias * (name == "pow"), is_rough << (f.precision + 1) // 2)
    size, sign = result.bits & f.unsigned_part, result.bits & f.sign
    reach = np.where(f.is_nan(result.bits), f.w.zero, f.w.constant(ulps))
    low, high = size - np.minimum(size, reach), np.maximum(np.minimum(size + reach, f.infinity), size)
    if f.integer_bit is not None:  # a borrow from it belongs to the exponent
        low = low - (size & ~low & f.integer_bit)
    loose = low ^ high
    for step in range((f.w.width - 1).bit_length()):
        loose = loose | loose >> f.w.constant(1 << step)
    widest = Bounded(result.bits, result.poison, either(result.loose, loose), result.undef)
    is_open = np.False_ if result.loose is None else result.loose != f.w.zero
    widest.low, widest.high = np.where(is_open, f.w.zero, sign | low), np.where(is_open, f.w.mask, sign | high)
    return widest
