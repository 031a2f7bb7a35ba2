"""The bits of an integer that are the same on every run."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from itertools import product

from irfuzz import ir
from irfuzz.analysis.bits import KnownBits
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.promises import promised_ranges

_DEPTH = 6


def known_bits(value: ir.Value, depth: int = _DEPTH) -> KnownBits:
    """What holds for an integer, or for every lane of a vector, unless it is poison. It looks `depth` operands deep.

    It relies on flags and ranges, so ask again after dropping any.
    """
    if not isinstance(type := value.type.scalar, ir.IntType):
        raise TypeError(f"{value.describe()} has type {value.type}, and only integers have known bits")
    width = type.width
    if isinstance(value, ir.ConstantInt | ir.Zero):
        number = ir.int_value(value) or 0
        return KnownBits.between(width, number, number)
    if isinstance(value, ir.ConstantAggregate):
        return KnownBits.any_of(width, (known_bits(lane) for lane in value.operands if not isinstance(lane, ir.Poison)))
    found = _computed(value, width, depth - 1) if isinstance(value, ir.Instruction) and depth else KnownBits(width)
    for intervals in promised_ranges(value):
        found = found.refined(KnownBits.any_of(width, (KnownBits.between(width, *each) for each in intervals)))
    return found


def _computed(inst: ir.Instruction, width: int, depth: int) -> KnownBits:
    def of(operand: ir.Value) -> KnownBits:
        return known_bits(operand, depth)

    match inst:
        case ir.BinaryOp(lhs, rhs):
            a, b = of(lhs), of(rhs)
            return _BINARY[inst.opcode](a, b).refined(_from_flags(inst, a, b))
        case ir.Cast(source, opcode="trunc" | "zext" | "sext"):
            a = of(source)
            if "nneg" in inst.flags:
                a = a.refined(_signed_like(a.width, False))
            return a.moved(lambda bits: _signed(bits, a.width) if inst.opcode == "sext" else bits, width)
        case ir.Select(_, if_true, if_false):
            return KnownBits.any_of(width, (of(if_true), of(if_false)))
        case ir.Phi():  # it may have any number of operands, so few steps are taken past it
            others = (each for each in inst.operands if each is not inst)
            return KnownBits.any_of(width, (known_bits(each, min(depth, 1)) for each in others))
        case ir.UnaryOp(source) if is_well_defined(source):  # frozen poison is any value at all
            return of(source)
        case ir.ExtractElement():
            return of(inst.vector)
        case ir.InsertElement() | ir.ShuffleVector():
            return KnownBits.any_of(width, (of(each) for each in inst.operands[:2] if not isinstance(each, ir.Poison)))
        case ir.Call() if inst.intrinsic and inst.intrinsic.name in _INTRINSICS:
            return _INTRINSICS[inst.intrinsic.name](*map(of, inst.args))
    return KnownBits(width)


def _signed(bits: int, width: int) -> int:
    return bits - (bits >> width - 1 << width)


def _signed_like(width: int, is_negative: bool) -> KnownBits:
    positive = KnownBits(width, zeros=1 << width - 1)
    return ~positive if is_negative else positive


def _from_flags(inst: ir.BinaryOp, a: KnownBits, b: KnownBits) -> KnownBits:
    """The sign that an operation keeps because it does not overflow."""
    if "nsw" in inst.flags:
        b = {"sub": ~b, "shl": a}.get(inst.opcode, b)
        if a.is_non_negative and b.is_non_negative:
            return _signed_like(a.width, False)
        if a.is_negative and b.is_negative:
            return _signed_like(a.width, inst.opcode != "mul")
    return KnownBits(a.width)


def _shift(shift: Callable[[int, int, int], int]) -> Callable[[KnownBits, KnownBits], KnownBits]:
    def transfer(a: KnownBits, amount: KnownBits) -> KnownBits:
        def by(places: int) -> KnownBits:
            return a.moved(lambda bits: shift(bits, places, a.width), a.width)

        amounts = range(amount.minimum, min(amount.maximum + 1, a.width))
        return KnownBits.any_of(a.width, map(by, filter(amount.allows, amounts)))

    return transfer


def _udiv(a: KnownBits, b: KnownBits) -> KnownBits:
    return KnownBits.between(a.width, a.minimum // max(b.maximum, 1), a.maximum // max(b.minimum, 1))


def _sdiv(a: KnownBits, b: KnownBits) -> KnownBits:
    found = []
    for (a_is_negative, a_least, a_most), (b_is_negative, b_least, b_most) in product(_magnitudes(a), _magnitudes(b)):
        if b_most:
            least, most = a_least // b_most, a_most // max(b_least, 1)
            if a_is_negative == b_is_negative:
                found.append(KnownBits.between(a.width, least, min(most, a.mask >> 1)))  # more would overflow
            else:
                found += [KnownBits(a.width, a.mask)] if least == 0 else []
                found += [KnownBits.between(a.width, -most & a.mask, -max(least, 1) & a.mask)] if most else []
    return KnownBits.any_of(a.width, found)


def _magnitudes(a: KnownBits) -> Iterator[tuple[bool, int, int]]:
    """For each sign that it may have: whether that is negative, and the least and greatest absolute value."""
    sign = 1 << a.width - 1
    if not a.is_negative:
        yield False, a.minimum, a.maximum & ~sign
    if not a.is_non_negative:
        yield True, -a.maximum & a.mask, -(a.minimum | sign) & a.mask


def _low_bits_of_remainder(a: KnownBits, b: KnownBits) -> KnownBits:
    low = (1 << b.trailing_zeros) - 1
    return KnownBits(a.width, a.zeros & low, a.ones & low)


def _urem(a: KnownBits, b: KnownBits) -> KnownBits:
    return _low_bits_of_remainder(a, b).refined(KnownBits.between(a.width, 0, min(a.maximum, max(b.maximum - 1, 0))))


def _srem(a: KnownBits, b: KnownBits) -> KnownBits:
    return _urem(a, b) if a.is_non_negative else _low_bits_of_remainder(a, b)


def _umin(a: KnownBits, b: KnownBits) -> KnownBits:
    bounds = KnownBits.between(a.width, min(a.minimum, b.minimum), min(a.maximum, b.maximum))
    return KnownBits.any_of(a.width, (a, b)).refined(bounds)


def _smin(a: KnownBits, b: KnownBits) -> KnownBits:
    sign = KnownBits.between(a.width, 1 << a.width - 1, 1 << a.width - 1)
    return _umin(a ^ sign, b ^ sign) ^ sign


def _abs(a: KnownBits, minimum_is_poison: KnownBits) -> KnownBits:
    found = a if a.is_non_negative else KnownBits.any_of(a.width, (a, -a))
    return found.refined(_signed_like(a.width, False)) if minimum_is_poison.constant else found


def _ctlz(a: KnownBits, _: KnownBits) -> KnownBits:
    return KnownBits.between(a.width, a.width - a.maximum.bit_length(), a.width - a.minimum.bit_length())


def _bitreverse(a: KnownBits) -> KnownBits:
    return a.moved(lambda bits: int(f"{bits:0{a.width}b}"[::-1], 2), a.width)


_BINARY: dict[str, Callable[[KnownBits, KnownBits], KnownBits]] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "shl": _shift(lambda bits, places, width: bits << places),
    "lshr": _shift(lambda bits, places, width: bits >> places),
    "ashr": _shift(lambda bits, places, width: _signed(bits, width) >> places),
    "udiv": _udiv,
    "sdiv": _sdiv,
    "urem": _urem,
    "srem": _srem,
}
_INTRINSICS: dict[str, Callable[..., KnownBits]] = {
    "umin": _umin,
    "umax": lambda a, b: ~_umin(~a, ~b),
    "smin": _smin,
    "smax": lambda a, b: ~_smin(~a, ~b),
    "abs": _abs,
    "ctpop": lambda a: KnownBits.between(a.width, a.minimum.bit_count(), a.maximum.bit_count()),
    "ctlz": _ctlz,
    "cttz": lambda a, zero_is_poison: _ctlz(_bitreverse(a), zero_is_poison),
    "bitreverse": _bitreverse,
    "bswap": lambda a: a.moved(lambda bits: int.from_bytes(bits.to_bytes(a.width // 8), "little"), a.width),
}
