"""Which bits of an integer result could change when unspecified bits of its operands do. It may say too many."""

from __future__ import annotations

from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import BIT, Array, Lanes, Width

_NO_FLAGS: frozenset[str] = frozenset()


def _masks(w: Width, a: Lanes, b: Lanes) -> tuple[Array, Array]:
    return w.zero if a.loose is None else a.loose, w.zero if b.loose is None else b.loose


def binary(opcode: str, w: Width, a: Lanes, b: Lanes) -> Array:
    left, right = _masks(w, a, b)
    both = left | right
    if opcode == "and":
        return both & (a.bits | left) & (b.bits | right)
    if opcode == "or":
        return both & ~((a.bits & ~left) | (b.bits & ~right))
    if opcode == "xor":
        return both
    if opcode in ("add", "sub", "mul"):
        return (both | -both) & w.mask  # carries only move up
    if opcode in ("shl", "lshr", "ashr"):
        return integers.BINARY[opcode](w, left, b.bits, _NO_FLAGS)[0] | w.all_where(right.astype(bool))
    return w.all_where(both.astype(bool))


def compare(predicate: str, w: Width, a: Lanes, b: Lanes) -> Array:
    left, right = _masks(w, a, b)
    if predicate in ("eq", "ne"):
        both = left | right
        return BIT.adopt(both.astype(bool) & ((a.bits ^ b.bits) & ~both == w.zero))
    bias = w.sign if predicate[0] == "s" else w.zero
    x, y, unsigned = a.bits ^ bias, b.bits ^ bias, "u" + predicate[1:]
    at_extremes = (
        integers.compare(w, unsigned, x & ~left, y | right),
        integers.compare(w, unsigned, x | left, y & ~right),
    )
    return BIT.adopt(at_extremes[0] != at_extremes[1])


def may_break_flags(opcode: str, old: Width, new: Width, loose: Array, flags: frozenset[str]) -> Array:
    """Of a trunc or zext: where a bit is unspecified that its flags look at."""
    if opcode != "trunc":
        return loose >= old.sign
    return loose > old.constant((1 << (new.width - ("nsw" in flags))) - 1)


def may_leave_range(w: Width, a: Lanes, low: int, high: int) -> Array:
    """Where not all that lies between the least and the most that it can be is in the wrapping range [low, high)."""
    start, span = w.constant(low % (1 << w.width)), w.constant((high - low) % (1 << w.width))
    least, most = ((each - start) & w.mask for each in (a.bits & ~a.loose, a.bits | a.loose))
    return (least > most) | (most >= span)
