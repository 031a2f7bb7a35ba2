"""`bfloat`, `x86_fp80` and `fp128`, for which NumPy has no portable types. MPFR computes and rounds them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import gmpy2
import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from irfuzz.interpret.values.lanes import Array, Symbolic

_SAME_NAMES = "add sqrt fmod rint sin cos tan sinh cosh tanh exp exp2 expm1 log log2 log10 log1p cbrt hypot"
_METHODS: dict[Any, str] = {getattr(np, name): name for name in _SAME_NAMES.split()} | {
    **{getattr(np, f"arc{name}"): f"a{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{getattr(np, name): f"rint_{name}" for name in ("floor", "ceil", "trunc")},
    np.subtract: "sub",
    np.multiply: "mul",
    np.divide: "div",
    np.power: "pow",
    np.float_power: "pow",
    np.negative: "minus",
    np.positive: "plus",
    np.absolute: "abs",
}
_TESTS: dict[Any, Callable[..., bool]] = {np.isnan: gmpy2.is_nan, np.signbit: gmpy2.is_signed}


@cache
def _context(precision: int, bias: int) -> Any:
    """MPFR's exponents are those of a fraction in [0.5, 1)."""
    return gmpy2.context(precision=precision, emax=bias + 1, emin=3 - bias - precision, subnormalize=True)


def _exactly(number: Any) -> Any:
    if isinstance(number, gmpy2.mpfr):
        return number
    return gmpy2.mpfr(number, max(number.bit_length(), 2) if isinstance(number, int) else 53)


def _each(function: Callable[..., Any], *operands: Any) -> Array:
    return np.asarray(np.frompyfunc(function, len(operands), 1)(*map(np.asarray, operands)), object)


class Numbers(NDArrayOperatorsMixin, Symbolic):
    """An array that follows NumPy's protocols, as its floats do. Each operation rounds by `context`."""

    dtype = np.dtype(object)

    def __init__(self, context: Any, numbers: Array) -> None:
        self.context, self.numbers = context, numbers

    def __array__(self, dtype: Any = None, copy: Any = None) -> Array:
        return self.numbers

    def __array_ufunc__(self, ufunc: Any, method: str, *operands: Any) -> Array:
        if ufunc in _TESTS:
            return _each(_TESTS[ufunc], self).astype(bool)
        if ufunc is not np.copysign and ufunc not in _METHODS:
            return ufunc(*map(np.asarray, operands))
        compute = self._copy_sign if ufunc is np.copysign else getattr(self.context, _METHODS[ufunc])
        return Numbers(self.context, _each(lambda *numbers: compute(*map(_exactly, numbers)), *operands))

    def supply(self, primitive: Callable[..., Array], *args: Any) -> Array:
        if primitive.__name__ == "fused_multiply_add":
            return Numbers(self.context, _each(self.context.fma, *args))
        assert primitive.__name__ == "scaled"
        powers = np.clip(np.asarray(args[1]).view(np.int64), -99_999, 99_999)
        return Numbers(self.context, _each(self._scaled, self, powers))

    def _copy_sign(self, number: Any, sign: Any) -> Any:
        """gmpy2's own rounds to the thread's precision."""
        return number if gmpy2.is_signed(number) == gmpy2.is_signed(sign) else self.context.minus(number)

    def _scaled(self, number: Any, power: int) -> Any:
        return self.context.mul_2exp(number, power) if power >= 0 else self.context.div_2exp(number, -power)

    def astype(self, dtype: Any, copy: bool = True) -> Array:
        """To one of NumPy's floats, with one rounding."""
        info = np.finfo(dtype)
        return _each(_context(info.nmant + 1, info.maxexp - 1).plus, self).astype(dtype)


class Codec:
    """Between encodings, as arrays of Python's ints, and numbers."""

    def __init__(self, width: int, fraction_width: int, precision: int, bias: int, infinity: int) -> None:
        self._fraction_width, self._precision, self._bias, self._infinity = fraction_width, precision, bias, infinity
        self._context, self._unit, self._sign = _context(precision, bias), 1 << (precision - 1), 1 << (width - 1)

    def decode(self, bits: Array) -> Numbers:
        return Numbers(self._context, _each(self._number, bits))

    def encode(self, numbers: Array) -> Array:
        return _each(self._encoding, numbers)

    def nearest(self, size: Array) -> Numbers:
        return Numbers(self._context, _each(lambda number: self._context.plus(_exactly(number)), size))

    def _number(self, bits: int) -> Any:
        size = bits % self._sign
        field, fraction = size >> self._fraction_width, size % self._unit
        sign = "-" * (bits >= self._sign)
        if size >= self._infinity:
            return gmpy2.nan() if size > self._infinity else gmpy2.mpfr(f"{sign}inf")
        power = max(field, 1) - self._bias - self._precision + 1
        return gmpy2.mpfr(f"{sign}{fraction + self._unit * bool(field):x}p{power}", self._precision, 16)

    def _encoding(self, given: Any) -> int:
        number = self._context.plus(_exactly(given))
        if gmpy2.is_nan(number):
            return self._infinity | self._unit >> 1
        sign = self._sign * bool(gmpy2.is_signed(number))
        if not gmpy2.is_regular(number):
            return int(sign | self._infinity * gmpy2.is_infinite(number))
        digits, power = (int(part) for part in number.as_mantissa_exp())
        field = max(abs(digits).bit_length() + power - 1 + self._bias, 0)
        shift = power - (max(field, 1) - self._bias - self._precision + 1)
        significand = abs(digits) << shift if shift >= 0 else abs(digits) >> -shift
        return sign | field << self._fraction_width | significand % (1 << self._fraction_width)
