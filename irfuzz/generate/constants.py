"""Constants: boundary values, relatives of the function's earlier constants, and vectors with odd lanes."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import cast

from irfuzz import ir
from irfuzz.generate.choices import Choices
from irfuzz.generate.strategy import Strategy


class ConstantChoices(Choices):
    """With all else that a constant depends on, such as the function's earlier `numbers` and `floats`."""

    __slots__ = ("floats", "numbers", "strategy", "swarm")
    strategy: Strategy
    swarm: memoryview
    numbers: list[int]
    floats: dict[ir.Type, int]


Draw = Callable[[ConstantChoices, ir.Type], int]  # the bits of one scalar
_POISON, _UNDEF = -1, -2  # in place of a lane's bits

_RELATIVES: tuple[Callable[[int, int], int], ...] = (
    lambda a, b: a,
    lambda a, b: a,
    lambda a, b: a,
    lambda a, b: a + 1,
    lambda a, b: a - 1,
    lambda a, b: ~a,
    lambda a, b: -a,
    lambda a, b: a << 1,
    lambda a, b: a >> 1,
    lambda a, b: 1 << (a & 63),
    lambda a, b: (1 << (a & 63)) - 1,
    lambda a, b: -1 << (a & 63),
    lambda a, b: a.bit_length() - 1,
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: a ^ b,
)


@cache
def _boundaries(type: ir.IntType) -> tuple[int, ...]:
    sign, width = type.sign_bit, type.width
    return (0, 0, 0, 1, 1, 1, -1, -1, -1, 2, -2, sign, sign - 1, sign + 1, width - 1, width)


def any_integer(g: ConstantChoices, type: ir.Type) -> int:
    assert isinstance(type, ir.IntType)
    how, which = g.byte(), g.byte()
    if how < 100:
        number = _boundaries(type)[which & 15]
    elif how < 160 and g.numbers:
        number = _RELATIVES[which & 15](g.numbers[-1 - (which >> 4) % len(g.numbers)], g.numbers[-1])
    elif how < 190:
        number = (which & 31) - 12
    elif how < 238:
        bit = 1 << (which >> 2) % type.width
        number = (bit, bit - 1, -bit, bit if how & 1 else ~bit)[which & 3]
    else:
        number = g.bits(type.width)
    g.numbers.append(number)
    return number & type.mask


def shift_amount(g: ConstantChoices, type: ir.Type) -> int:
    assert isinstance(type, ir.IntType)
    how, width = g.byte(), type.width
    if how < 96:
        number = (1, width - 1, width // 2)[how % 3] % width
    elif how < 144 and g.numbers:
        number = (g.numbers[-1] if how & 1 else width - g.numbers[-1]) % width
    else:
        number = g.byte() % width
    g.numbers.append(number)
    return number


def nonzero(g: ConstantChoices, type: ir.Type) -> int:
    assert isinstance(type, ir.IntType)
    return any_integer(g, type) or 3 & type.mask


def float_bits(type: ir.Type, number: float) -> int:
    return cast(ir.ConstantFloat, ir.const_float(type, number)).bits


@cache
def _float_boundaries(type: ir.FloatType) -> tuple[int, ...]:
    infinity, normal = float_bits(type, float("inf")), 1 << type.fraction_bits
    plain = [float_bits(type, number) for number in (0, 0, 0, 0, 1, 1, 1, 2, 0.5)]
    return (*plain, infinity, infinity, infinity | normal >> 1, infinity - 1, normal, normal - 1, 1)


def any_float(g: ConstantChoices, type: ir.Type) -> int:
    assert isinstance(type, ir.FloatType)
    how, which = g.byte(), g.byte()
    if how < 170:
        bits = _float_boundaries(type)[which & 15]
    elif how < 200 and g.floats.get(type):
        bits = g.floats[type]
    elif how < 225:
        bits = float_bits(type, (which & 31) / 2)
    elif how < 248:  # the ends of integer ranges
        bits = float_bits(type, (1 << (which >> 1) % (16 if type is ir.HALF else 65)) - (which & 1))
    else:
        bits = g.bits(type.width - 2)
    g.floats[type] = bits
    return bits | (how & 1) << type.width - 1


def from_bits(type: ir.Type, bits: int) -> ir.Constant:
    """A scalar, or a splat."""
    return ir.const_float_bits(type, bits) if isinstance(type.scalar, ir.FloatType) else ir.const_int(type, bits)


@lru_cache(1 << 14)
def from_lanes(type: ir.Type, lanes: tuple[int, ...]) -> ir.Constant:
    scalar = type.scalar
    members = [
        from_bits(scalar, bits) if bits >= 0 else ir.poison(scalar) if bits == _POISON else ir.undef(scalar)
        for bits in lanes
    ]
    return members[0] if scalar is type else ir.const_aggregate(type, members)


def draw_lanes(g: ConstantChoices, type: ir.Type, draw: Draw) -> list[int]:
    """A splat, a splat but for one lane, or unrelated lanes."""
    first = draw(g, type.scalar)
    if not isinstance(type, ir.VectorType):
        return [first]
    lanes, how = [first] * type.count, g.byte()
    if how >= 208:
        lanes[1:4] = [draw(g, type.scalar) for _ in lanes[1:4]]
    elif how >= 180:
        lanes[how % type.count] = draw(g, type.scalar)
    return lanes


def with_gaps(g: ConstantChoices, type: ir.Type, lanes: list[int]) -> ir.Constant:
    """The constant with these lanes, one of which may be poison or undef instead."""
    if len(lanes) > 1 and (how := g.byte()) >= 200:
        lanes = lanes.copy()
        lane = g.swarm[-2] if how < 248 else how  # mostly the same one, so that the others stay defined
        lanes[lane % len(lanes)] = _UNDEF if g.chance(g.strategy.undef) else _POISON
    return from_lanes(type, tuple(lanes))


def drawn(g: ConstantChoices, type: ir.Type, draw: Draw) -> ir.Constant:
    return with_gaps(g, type, draw_lanes(g, type, draw))


def numeric(g: ConstantChoices, type: ir.Type) -> ir.Value | None:
    if isinstance(type, ir.IntType):
        return ir.const_int(type, any_integer(g, type))
    if isinstance(type.scalar, ir.IntType):
        return drawn(g, type, any_integer)
    if type.scalar in (ir.HALF, ir.FLOAT, ir.DOUBLE):
        return drawn(g, type, any_float)
    return None
