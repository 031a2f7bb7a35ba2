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


def wide_range(g: ConstantChoices, type: ir.IntType) -> tuple[ir.ConstantInt, ir.ConstantInt]:
    """The ends of a half-open range that is neither empty nor full. Most hold 0 or 1, which many inputs give."""
    low = g.pick((0, 0, 1, -1, type.sign_bit, -g.byte())) & type.mask
    high = any_integer(g, type)
    if (high - low) & type.mask < min(type.sign_bit, 8) and g.chance(0.9):
        high ^= type.sign_bit
    ends = [ir.const_int(type, end) for end in (low, high if high != low else low - 1)]
    assert isinstance(ends[0], ir.ConstantInt) and isinstance(ends[1], ir.ConstantInt)
    return ends[0], ends[1]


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
