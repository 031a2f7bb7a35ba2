"""What the integer operations compute. Each gives its bits, and where it makes poison (or None)."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache

import numpy as np

from irfuzz.interpret.values.lanes import Array, Width, either, primitive
from irfuzz.ir import range_bounds

Flags = frozenset[str]
Result = tuple[Array, Array]


def is_negative(w: Width, a: Array) -> Array:
    return a >= w.sign


def negate_where(w: Width, condition: Array, a: Array) -> Array:
    return np.where(condition, -a & w.mask, a)


def magnitude(w: Width, a: Array) -> Array:
    return np.minimum(a, -a & w.mask)


def _signed_add_overflows(w: Width, a: Array, b: Array, total: Array) -> Array:
    return ((a ^ total) & (b ^ total)) >= w.sign


def add(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    total = (a + b) & w.mask
    if not flags:
        return total, None
    signed = _signed_add_overflows(w, a, b, total) if "nsw" in flags else None
    return total, either(signed, total < a if "nuw" in flags else None)


def sub(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    difference = (a - b) & w.mask
    if not flags:
        return difference, None
    signed = _signed_add_overflows(w, difference, b, a) if "nsw" in flags else None
    return difference, either(signed, a < b if "nuw" in flags else None)


@primitive
def product_overflows(w: Width, signed: bool, a: Array, b: Array) -> Array:
    if not signed:
        return a > w.mask // np.maximum(b, w.one)
    limit = w.max_signed + ((a ^ b) >> (w.size - w.one))
    return magnitude(w, a) > limit // np.maximum(magnitude(w, b), w.one)


def mul(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    poison = product_overflows(w, False, a, b) if "nuw" in flags else None
    if "nsw" in flags:
        poison = either(poison, product_overflows(w, True, a, b))
    return (a * b) & w.mask, poison


def udiv(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    divisor = np.maximum(b, w.one)
    quotient = a // divisor
    return quotient, a % divisor != w.zero if flags else None


def urem(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    return a % np.maximum(b, w.one), None


def sdiv(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    quotient, poison = udiv(w, magnitude(w, a), magnitude(w, b), flags)
    return negate_where(w, is_negative(w, a ^ b), quotient), poison


def srem(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    return negate_where(w, is_negative(w, a), urem(w, magnitude(w, a), magnitude(w, b), flags)[0]), None


def _amount(w: Width, b: Array) -> Result:
    """A shift amount that is safe to use, and where the real one is too large."""
    too_large = b >= w.size
    if not too_large.ndim and not too_large:
        return b, None
    return np.minimum(b, w.size) if w.wide else b, too_large


@primitive
def shift_in_sign(w: Width, a: Array, amount: Array) -> Array:
    return (((a ^ w.sign) >> amount) - (w.sign >> amount)) & w.mask


def shl(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    amount, poison = _amount(w, b)
    shifted = (a << amount) & w.mask
    if "nuw" in flags:
        poison = either(poison, shifted >> amount != a)
    if "nsw" in flags:
        poison = either(poison, shift_in_sign(w, shifted, amount) != a)
    return shifted, poison


def lshr(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    amount, poison = _amount(w, b)
    shifted = a >> amount
    return shifted, either(poison, shifted << amount & w.mask != a) if flags else poison


def ashr(w: Width, a: Array, b: Array, flags: Flags) -> Result:
    amount, poison = _amount(w, b)
    return shift_in_sign(w, a, amount), either(poison, a >> amount << amount & w.mask != a) if flags else poison


Operation = Callable[[Width, Array, Array, Flags], Result]
BINARY: dict[str, Operation] = {
    **{operation.__name__: operation for operation in (add, sub, mul, udiv, urem, sdiv, srem, shl, lshr, ashr)},
    "and": lambda w, a, b, flags: (a & b, None),
    "or": lambda w, a, b, flags: (a | b, (a & b).astype(bool) if flags else None),
    "xor": lambda w, a, b, flags: (a ^ b, None),
}

_ORDERS = {"gt": operator.gt, "ge": operator.ge, "lt": operator.lt, "le": operator.le}
_RELATIONS = {"eq": operator.eq, "ne": operator.ne} | {sign + name: _ORDERS[name] for sign in "us" for name in _ORDERS}


def compare(w: Width, predicate: str, a: Array, b: Array) -> Array:
    if predicate[0] == "s":
        a, b = a ^ w.sign, b ^ w.sign
    return _RELATIONS[predicate](a, b)


def resize(opcode: str, old: Width, new: Width, a: Array, flags: Flags) -> Result:
    """trunc, zext or sext."""
    if opcode == "sext":
        return new.extend(a, old), None
    if opcode == "zext":
        return new.adopt(a) if new.wide else a, is_negative(old, a) if flags else None
    bits = new.adopt(a)
    signed = old.extend(bits, new) != a if "nsw" in flags else None
    return bits, either(signed, old.adopt(bits) != a if "nuw" in flags else None)


def in_range(w: Width, a: Array, low: int, high: int) -> Array:
    """Whether `a` lies in the wrapping range [low, high)."""
    modulus = 1 << w.width
    return (a - w.constant(low % modulus)) & w.mask < w.constant((high - low) % modulus)


def into_range(w: Width, a: Array, argument: str) -> Array:
    """Bring values into an attribute's range; those in it stay as they are."""
    low, high = range_bounds(argument)
    start, span = w.constant(low % (1 << w.width)), w.constant(max((high - low) % (1 << w.width), 1))
    return (((a - start) & w.mask) % span + start) & w.mask


def count_ones(w: Width, a: Array) -> Array:
    return np.bitwise_count(a).astype(w.dtype)


def _leading_zeros(w: Width, a: Array) -> Array:
    for step in range((w.width - 1).bit_length()):
        a = a | (a >> w.constant(1 << step))
    return w.size - count_ones(w, a)


@cache
def _swap_steps(w: Width, unit: int) -> tuple[list[tuple[Array, Array]], Array]:
    padded = 1 << (w.width - 1).bit_length()
    spans = [1 << step for step in range(unit.bit_length() - 1, padded.bit_length() - 1)]
    steps = [(w.constant(span), w.constant(((1 << padded) - 1) // ((1 << span) + 1))) for span in spans]
    return steps, w.constant(padded - w.width)


def reverse(w: Width, a: Array, unit: int) -> Array:
    """Reverse the order of the groups of `unit` bits."""
    steps, padding = _swap_steps(w, unit)
    for span, low_halves in steps:
        a = ((a & low_halves) << span) | ((a >> span) & low_halves)
    return a >> padding


def _funnel(w: Width, high: Array, low: Array, left: Array) -> Result:
    return ((high << left) | (low >> (w.size - left))) & w.mask, None


def _extreme(predicate: str) -> Callable[..., Result]:
    return lambda w, a, b: (np.where(compare(w, predicate, a, b), a, b), None)


def _saturating(operation: Operation, signed: bool) -> Callable[..., Result]:
    def saturate(w: Width, a: Array, b: Array) -> Result:
        wrapped, overflow = operation(w, a, b, frozenset({"nsw" if signed else "nuw"}))
        unsigned_bound = w.zero if operation is sub else w.mask
        bound = np.where(is_negative(w, a), w.sign, w.max_signed) if signed else unsigned_bound
        return np.where(overflow, bound, wrapped), b >= w.size if operation is shl else None

    return saturate


# Intrinsics whose result has the type of their first argument. An i1 immediate comes as a Python bool.
INTRINSICS: dict[str, Callable[..., Result]] = {
    "smin": _extreme("slt"),
    "smax": _extreme("sgt"),
    "umin": lambda w, a, b: (np.minimum(a, b), None),
    "umax": lambda w, a, b: (np.maximum(a, b), None),
    **{f"{sign}{op.__name__}.sat": _saturating(op, sign == "s") for sign in "us" for op in (add, sub, shl)},
    "abs": lambda w, a, strict: (magnitude(w, a), a == w.sign if strict else None),
    "ctlz": lambda w, a, strict: (_leading_zeros(w, a), a == w.zero if strict else None),
    "cttz": lambda w, a, strict: (count_ones(w, ~a & (a - w.one) & w.mask), a == w.zero if strict else None),
    "ctpop": lambda w, a: (count_ones(w, a), None),
    "bswap": lambda w, a: (reverse(w, a, 8), None),
    "bitreverse": lambda w, a: (reverse(w, a, 1), None),
    "fshl": lambda w, a, b, c: _funnel(w, a, b, c % w.size),
    "fshr": lambda w, a, b, c: _funnel(w, a, b, w.size - c % w.size),
}
