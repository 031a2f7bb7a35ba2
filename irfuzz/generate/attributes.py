"""Attributes on arguments and results. They are promises that only some inputs keep."""

from irfuzz import ir
from irfuzz.generate.constants import ConstantChoices, any_integer

_RANGE_SINCE, _NOFPCLASS_SINCE = 19, 17
FLOAT_CLASSES = ("nan", "inf", "nan inf", "nzero", "zero", "ninf", "pinf", "sub", "ninf nzero nsub nnorm", "pzero")
_POINTER_PROMISES: tuple[ir.Attributes, ...] = (
    {"nonnull": ""},
    {"noundef": "", "nonnull": ""},
    {"align": "4"},
    {"align": "8", "dereferenceable": "16"},
    {"dereferenceable": "8"},
    {"dereferenceable_or_null": "8"},
)


def _ends(type: ir.IntType, low: int, high: int) -> tuple[ir.ConstantInt, ir.ConstantInt]:
    first, last = ir.const_int(type, low), ir.const_int(type, high)
    assert isinstance(first, ir.ConstantInt) and isinstance(last, ir.ConstantInt)
    return first, last


def wide_range(g: ConstantChoices, type: ir.IntType) -> tuple[ir.ConstantInt, ir.ConstantInt]:
    """The ends of a half-open range that is neither empty nor full. Most hold 0 or 1, which many inputs give."""
    low = g.pick((0, 0, 1, -1, type.sign_bit, -g.byte())) & type.mask
    high = any_integer(g, type)
    if (high - low) & type.mask < min(type.sign_bit, 8) and g.chance(0.9):
        high ^= type.sign_bit
    return _ends(type, low, high if high != low else low - 1)


def any_range(g: ConstantChoices, type: ir.IntType) -> tuple[ir.ConstantInt, ir.ConstantInt]:
    """Often a narrow one, which small results such as counts and remainders only just keep or break."""
    if type.width < 3 or g.chance(0.55):
        return wide_range(g, type)
    low = g.pick((0, 0, 0, 1))
    high = g.pick([number for number in (2, 3, 4, type.width, *g.numbers[-4:]) if 1 < number < type.sign_bit])
    return _ends(type, low, high)


def value_attributes(g: ConstantChoices, type: ir.Type, *, is_parameter: bool = False) -> ir.Attributes:
    scalar, release = type.scalar, g.strategy.release
    if type is ir.PTR:
        return {"noalias": ""} if is_parameter and g.chance(0.3) else dict(g.pick(_POINTER_PROMISES))
    promises: ir.Attributes = {}
    if isinstance(scalar, ir.IntType) and scalar.width > 1 and release >= _RANGE_SINCE and g.chance(0.6):
        low, high = wide_range(g, scalar)
        promises["range"] = f"{scalar} {low.signed}, {high.signed}"
    elif isinstance(scalar, ir.FloatType) and release >= _NOFPCLASS_SINCE and g.chance(0.7):
        promises["nofpclass"] = g.pick(FLOAT_CLASSES)
    if (is_parameter or type is scalar) and (not promises or g.chance(0.15)):  # a vector often has a poison lane
        return {"noundef": "", **promises}
    return promises
