"""The interpreter's third domain: Python source that computes, on ints, what NumPy would on one lane.

Floats are NumPy's scalars, and what is done to them is done by NumPy. Whatever else is not in the tables here raises
`Unsupported`.
"""

from __future__ import annotations

import struct
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from irfuzz.interpret.values.lanes import U64, Array, Symbolic, Unsupported

Dtype = np.dtype[Any]
Name = Callable[[object], str]  # gives the name by which the source can refer to an object

_BOOL, _WORD = np.dtype(bool), np.dtype(U64)
_ALL_ONES = (1 << 64) - 1
# These may leave bits above the 64th, or a sign. They need no masked operands, since those bits never come down.
_WRAPPING: dict[Any, str] = {
    np.add: "{} + {}",
    np.subtract: "{} - {}",
    np.multiply: "{} * {}",
    np.negative: "-{}",
    np.invert: "~{}",
}
_BITWISE: dict[Any, str] = {np.bitwise_and: "{} & {}", np.bitwise_or: "{} | {}", np.bitwise_xor: "{} ^ {}"}
_EXACT: dict[Any, str] = {
    np.floor_divide: "{} // {}",
    np.remainder: "{} % {}",
    np.right_shift: "{} >> {}",
    np.minimum: "{0} if {0} < {1} else {1}",
    np.maximum: "{1} if {0} < {1} else {0}",
    np.bitwise_count: "(+{}).bit_count()",
}
_TESTS: dict[Any, str] = {
    np.equal: "{} == {}",
    np.not_equal: "{} != {}",
    np.less: "{} < {}",
    np.less_equal: "{} <= {}",
    np.greater: "{} > {}",
    np.greater_equal: "{} >= {}",
}
_ON_FLOATS = {np.add: "{} + {}", np.subtract: "{} - {}", np.multiply: "{} * {}", np.divide: "{} / {}"}
_CHOICE = "{1} if {0} else {2}"


def refuse(*_: object, **__: object) -> NoReturn:
    raise Unsupported("it cannot run on ints")


class Expression(NDArrayOperatorsMixin, Symbolic):
    """`form` is its source, with a field for each operand. If it `is_rough`, only its low 64 bits count."""

    size, ndim = sys.maxsize, 1  # so that no shortcut for a known value applies
    __array__ = __bool__ = __int__ = __index__ = __len__ = __getitem__ = refuse

    def __init__(self, name: Name, dtype: Dtype, form: str, *operands: Any, is_rough: bool = False) -> None:
        self.name, self.dtype, self.form, self.operands = name, dtype, form, operands
        self.is_rough = is_rough and dtype == _WORD

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        refuse()

    def tobytes(self) -> bytes:
        """For `some` and `every`: it may be true or false."""
        return b"\0\1"

    def then(self, dtype: Any, form: str, *operands: Any, is_rough: bool = False) -> Expression:
        return Expression(self.name, np.dtype(dtype), form, *operands, is_rough=is_rough)

    def astype(self, dtype: Any, copy: bool = True) -> Expression:
        if (dtype := np.dtype(dtype)) == self.dtype:
            return self
        if "f" in (dtype.kind, self.dtype.kind):
            return self._by_numpy(dtype.type, self)
        if dtype == _BOOL:
            return self.then(dtype, "{} != 0", exact(self))
        if dtype.kind == "O" or self.dtype == _BOOL or (dtype.kind == "u" and dtype.itemsize > self.dtype.itemsize):
            return self.then(dtype, "{}", exact(self))
        return self.then(dtype, "{} & {}", self, (1 << 8 * dtype.itemsize) - 1) if dtype.kind == "u" else refuse()

    def view(self, dtype: Any) -> Expression:
        dtype = np.dtype(dtype)
        if {dtype.kind, self.dtype.kind} != {"u", "f"}:
            refuse()
        pack, unpack = self.name(struct.Struct(self.dtype.char).pack), self.name(struct.Struct(dtype.char).unpack)
        form = f"{unpack}({pack}(+{{}}))[0]"
        return self.then(dtype, f"{self.name(dtype.type)}({form})" if dtype.kind == "f" else form, exact(self))

    def __array_ufunc__(self, ufunc: Any, method: str, *operands: Any, out: Any = None) -> Expression:
        """`a |= b` gives a new one."""
        if method != "__call__":
            refuse()
        dtype = _common(operands)
        if dtype.kind == "f":
            if all(isinstance(each, Expression) and each.dtype == dtype for each in operands):
                if ufunc in _ON_FLOATS:
                    return self.then(dtype, _ON_FLOATS[ufunc], *operands)
                if ufunc in _TESTS:
                    return self.then(bool, f"True if {_TESTS[ufunc]} else False", *operands)
            return self._by_numpy(ufunc, *operands)
        if dtype == _BOOL and ufunc is np.invert:
            return self.then(dtype, "not {}", *operands)
        if ufunc in _BITWISE:
            rough = [isinstance(each, Expression) and each.is_rough for each in operands]
            return self.then(
                dtype, _BITWISE[ufunc], *operands, is_rough=(all if ufunc is np.bitwise_and else any)(rough)
            )
        if ufunc in _TESTS:
            return self.then(bool, _TESTS[ufunc], *map(exact, operands))
        if dtype != _WORD and dtype.kind != "O":
            refuse()
        if ufunc is np.left_shift:
            form = "{0} << {1}" if dtype.kind == "O" else "{0} << ({1} if {1} < 64 else 64)"
            return self.then(dtype, form, operands[0], exact(operands[1]), is_rough=True)
        if ufunc in _WRAPPING:
            return self.then(dtype, _WRAPPING[ufunc], *operands, is_rough=True)
        return self.then(dtype, _EXACT.get(ufunc) or refuse(), *map(exact, operands))

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Expression:
        if function is np.atleast_1d:
            return self
        if function is not np.where or options:
            refuse()
        if (dtype := _common(args[1:])).kind == "f" and any(getattr(arm, "dtype", None) != dtype for arm in args[1:]):
            return self._by_numpy(np.where, *args)
        return self.then(dtype, _CHOICE, *map(exact, args))

    def supply(self, primitive: Any, *args: Any) -> Array:
        if primitive.__module__.endswith("ieee"):
            return self._by_numpy(primitive.__wrapped__, *args)
        return primitive.__wrapped__(*args)

    def _by_numpy(self, function: Callable[..., Array], *args: Any) -> Expression:
        """A call of the function itself, on NumPy's scalars."""
        held = [each for each in args if isinstance(each, Expression)]
        if any(each.dtype.kind == "O" for each in held):
            refuse()
        dtype = function(*[each.dtype.type(1) if isinstance(each, Expression) else each for each in args]).dtype
        fields = [f"{self.name(a.dtype.type)}(+{{}})" if isinstance(a, Expression) else self.name(a) for a in args]
        call = f"{self.name(function)}({', '.join(fields)})"
        held = [each.then(U64, "{}", each) if each.dtype == _BOOL else exact(each) for each in held]
        return self.then(dtype, f"{call}[()]" if dtype.kind == "f" else f"{call}.item()", *held)


def exact(operand: Any) -> Any:
    if isinstance(operand, Expression) and operand.is_rough:
        return operand.then(U64, "{} & {}", operand, _ALL_ONES)
    return operand


def _common(operands: tuple[Any, ...]) -> Dtype:
    dtypes = [each.dtype for each in operands if hasattr(each, "dtype")]
    if any(type(each) is int for each in operands) and all(dtype == _BOOL for dtype in dtypes):
        return _WORD
    return np.result_type(*dtypes)


class Writer:
    """Gives each expression a line and a variable. `examined` are the names that raise unless they hold a number."""

    def __init__(self, name: Name) -> None:
        self.lines: list[str] = []
        self.examined: set[str] = set()
        self.variable = partial(Expression, name)
        self._name = name
        self._written: dict[int, tuple[str, Expression]] = {}

    def text(self, value: Any) -> str:
        if not isinstance(value, Expression):
            if np.size(value) != 1:
                refuse()
            return (
                self._name(np.ravel(value)[0]) if np.asarray(value).dtype.kind == "f" else str(np.asarray(value).item())
            )
        if not value.operands:
            return value.form
        if id(value) not in self._written:
            operands = [*map(self.text, value.operands)]
            text = value.form.format(*operands)
            if value.form != "{}":
                self.examined.update(operands[:1] if value.form == _CHOICE else operands)
                self.lines.append(f"t{len(self.lines)} = {text}")
                text = f"t{len(self.lines) - 1}"
            self._written[id(value)] = text, value
        return self._written[id(value)][0]
