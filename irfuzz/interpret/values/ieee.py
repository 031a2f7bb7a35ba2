"""IEEE 754 on encodings: what the floating-point operations compute, before flags and NaN rules."""

from __future__ import annotations

import ctypes
import ctypes.util
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values.lanes import U64, Array, Unsupported, Width, primitive, width_of

CLASS_MASKS = {
    "snan": 1,
    "qnan": 2,
    "ninf": 4,
    "nnorm": 8,
    "nsub": 16,
    "nzero": 32,
    "pzero": 64,
    "psub": 128,
    "pnorm": 256,
    "pinf": 512,
    "nan": 3,
    "inf": 516,
    "norm": 264,
    "sub": 144,
    "zero": 96,
    "all": 1023,
}
_DTYPES: dict[ir.Type, tuple[Any, Any]] = {
    ir.HALF: (np.float16, np.uint16),
    ir.FLOAT: (np.float32, np.uint32),
    ir.DOUBLE: (np.float64, np.uint64),
}
NUMPY_TYPES = _DTYPES.keys()
ARITHMETIC_TYPES = frozenset({*_DTYPES, ir.BFLOAT, ir.types.X86_FP80, ir.types.FP128})


class Format:
    """`x86_fp80` alone stores the `integer_bit` of its significand, as the top bit of the `fraction`."""

    def __init__(self, type: ir.FloatType) -> None:
        self.dtype, self._unsigned = _DTYPES.get(type, (object, object))
        w = self.w = width_of(type.width)
        self.precision = type.fraction_bits + (type is not ir.types.X86_FP80)
        self.bias = (1 << (type.width - type.fraction_bits - 2)) - 1
        stored = 1 << (self.precision - 1) if type is ir.types.X86_FP80 else 0
        self.integer_bit = w.constant(stored) if stored else None
        self.sign, self.unsigned_part = w.sign, w.max_signed
        self.smallest_normal = w.constant(1 << type.fraction_bits | stored)
        self.infinity = w.constant((1 << (type.width - 1)) - (1 << type.fraction_bits) | stored)
        self.fraction = width_of(type.fraction_bits)
        self.quiet = w.constant(1 << (self.precision - 2))
        self.nan = self.infinity | self.quiet

    def regular(self, bits: Array) -> Array:
        """With the integer bit that the exponent calls for."""
        if self.integer_bit is None:
            return bits
        has_exponent = bits & self.unsigned_part >= self.smallest_normal ^ self.integer_bit
        return np.where(has_exponent, bits | self.integer_bit, bits & ~self.integer_bit)

    def nearest(self, size: Array) -> Array:
        return nearest_float(self, size)

    def decode(self, bits: Array) -> Array:
        return bits.astype(self._unsigned, copy=False).view(self.dtype)

    def encode(self, numbers: Array) -> Array:
        return numbers.astype(self.dtype, copy=False).view(self._unsigned).astype(U64, copy=False)

    def is_nan(self, bits: Array) -> Array:
        return bits & self.unsigned_part > self.infinity

    def is_signalling(self, bits: Array) -> Array:
        return self.is_nan(bits) & (bits & self.quiet == self.w.zero)

    def is_infinite(self, bits: Array) -> Array:
        return bits & self.unsigned_part == self.infinity

    def is_zero(self, bits: Array) -> Array:
        return bits & self.unsigned_part == self.w.zero

    def in_classes(self, bits: Array, classes: int) -> Array:
        """`llvm.is.fpclass`."""
        size, negative, found = bits & self.unsigned_part, bits >= self.sign, bits != bits
        edges = 0, 1, self.smallest_normal, self.infinity, self.infinity + 1, self.nan, self.sign
        for low, high, if_positive, if_negative in zip(
            edges, edges[1:], (6, 7, 8, 9, 0, 1), (5, 4, 3, 2, 0, 1), strict=False
        ):
            wanted = bool(classes >> if_positive & 1), bool(classes >> if_negative & 1)
            if any(wanted):
                inside = (size >= low) & (size < high)
                found = found | (inside if all(wanted) else inside & (negative == wanted[1]))
        return found


class SoftFormat(Format):
    """One that NumPy lacks. Its library loads on first use."""

    def __init__(self, type: ir.FloatType) -> None:
        from irfuzz.interpret.values.softfloat import Codec

        super().__init__(type)
        self._codec = Codec(type.width, type.fraction_bits, self.precision, self.bias, self.infinity.item())

    def decode(self, bits: Array) -> Array:
        return self._codec.decode(bits)

    def encode(self, numbers: Array) -> Array:
        bits = self._codec.encode(numbers)
        return np.atleast_1d(bits) if self.w.wide else bits.astype(U64)

    def nearest(self, size: Array) -> Array:
        return self._codec.nearest(size)


@cache
def format_of(type: ir.Type) -> Format:
    if type not in ARITHMETIC_TYPES or not isinstance(type, ir.FloatType):
        raise Unsupported(f"arithmetic on {type}")
    if type in NUMPY_TYPES:
        return Format(type)
    return SoftFormat(type)


def compare(predicate: str, x: Array, y: Array) -> Array:
    wanted = ir.FCMP_PREDICATES.index(predicate)
    if wanted & 8:
        return ~compare(ir.FCMP_PREDICATES[15 - wanted], x, y)
    relations = (x == y) & bool(wanted & 1)
    if wanted & 2:
        relations = relations | (x > y)
    return relations | (x < y) if wanted & 4 else relations


def _extreme(smaller: bool, propagates_nan: bool) -> Callable[[Array, Array], Array]:
    def pick(x: Array, y: Array) -> Array:
        first = ((x < y) if smaller else (x > y)) | ((x == y) & (np.signbit(x) == smaller))
        return np.where(first | np.isnan(x if propagates_nan else y), x, y)

    return pick


@cache
def _c_fma(name: str, number: Any) -> Any:
    function = getattr(ctypes.CDLL(ctypes.util.find_library("m")), name)
    function.restype, function.argtypes = number, [number] * 3
    return np.frompyfunc(function, 3, 1)


@primitive
def fused_multiply_add(x: Array, y: Array, z: Array) -> Array:
    """NumPy has no fused multiply-add. For halves, one in double precision rounds to the same result."""
    fused = _c_fma("fmaf", ctypes.c_float) if x.dtype == np.float32 else _c_fma("fma", ctypes.c_double)
    return np.asarray(fused(x, y, z), np.float64)


def _widened(x: Array) -> Array:
    return x if x.dtype == object else x.astype(np.float64)


def _in_double(function: Callable[..., Array]) -> Callable[..., Array]:
    """NumPy's functions of narrower floats differ between processors."""
    return lambda *numbers: function(*map(_widened, numbers))


def _round_half_away(x: Array) -> Array:
    whole = np.trunc(x)
    return np.copysign(np.abs(whole) + (np.abs(x - whole) >= 0.5), x)


EXACT: dict[str, Callable[..., Array]] = {
    "fadd": np.add,
    "fsub": np.subtract,
    "fmul": np.multiply,
    "fdiv": np.divide,
    "frem": np.fmod,
    "sqrt": np.sqrt,
    "floor": np.floor,
    "ceil": np.ceil,
    "trunc": np.trunc,
    "round": _round_half_away,
    **dict.fromkeys(("rint", "nearbyint", "roundeven"), np.rint),
    **dict.fromkeys(("minnum", "minimumnum"), _extreme(smaller=True, propagates_nan=False)),
    **dict.fromkeys(("maxnum", "maximumnum"), _extreme(smaller=False, propagates_nan=False)),
    "minimum": _extreme(smaller=True, propagates_nan=True),
    "maximum": _extreme(smaller=False, propagates_nan=True),
    "canonicalize": np.positive,
    "fma": fused_multiply_add,
}
_SAME_NAMES = ("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p")
_FUNCTIONS: dict[str, Callable[..., Array]] = {
    **{name: getattr(np, name) for name in (*_SAME_NAMES, "cbrt", "hypot")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    "pow": np.float_power,  # np.power takes an exponent of 0.5 for sqrt, which differs at -0 and -inf
    "exp10": partial(np.power, 10.0),
}
APPROXIMATE = {name: _in_double(each) for name, each in _FUNCTIONS.items()}  # no library promises their last bit


@primitive
def scaled(x: Array, power: Array) -> Array:
    """`power` is a signed word."""
    return np.ldexp(x, np.clip(power.view(np.int64), -9999, 9999).astype(np.int32))


@primitive
def whole_number(w: Width, size: Array) -> Array:
    return np.frompyfunc(int, 1, 1)(np.atleast_1d(size)) if w.wide else size.astype(U64)


@primitive
def nearest_float(f: Format, size: Array) -> Array:
    if size.dtype != object:
        return size.astype(f.dtype)
    # Keep the top 64 bits, and fold the rest into the lowest, so that the one rounding below is right.
    excess = np.frompyfunc(lambda n: max(n.bit_length() - 64, 0), 1, 1)(size)
    top = ((size >> excess) | (size >> excess << excess != size)).astype(U64)
    return np.ldexp(top.astype(f.dtype), excess.astype(np.int32))


def to_integer(w: Width, signed: bool, x: Array) -> tuple[Array, Array, Array]:
    """The number rounded toward zero; where it is below the integer's range; and where it is above, or NaN."""
    if w.width > 1023:
        raise Unsupported(f"conversion of a float to i{w.width}")
    whole = np.trunc(_widened(x))
    limit = 2.0 ** (w.width - signed)
    below, above = whole < (-limit if signed else 0), ~(whole < limit)
    bits = whole_number(w, np.where(below | above, 0, np.abs(whole)))
    return np.where(whole < 0, -bits & w.mask, bits), below, above


def from_integer(f: Format, w: Width, signed: bool, bits: Array) -> Array:
    negative = bits >= w.sign if signed else np.False_
    number = f.nearest(np.where(negative, -bits & w.mask, bits))
    return f.encode(np.where(negative, -number, number))
