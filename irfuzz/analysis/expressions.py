"""The algebra of scalar evolution: integer expressions that wrap, and recurrences over a loop's iterations.

Build expressions with the operators and functions here, which simplify; the classes are for `match`.
An expression has no poison and no UB: where an instruction has either, its expression has some value.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from math import factorial, prod
from typing import Literal

from irfuzz import ir
from irfuzz.analysis.loops import Loop


@dataclass(frozen=True)
class Expr:
    type: ir.IntType
    operands: tuple[Expr, ...]

    @cached_property
    def size(self) -> int:
        return 1 + sum(operand.size for operand in self.operands)

    @cached_property
    def position(self) -> int:
        """The last block, in reverse postorder, that it depends on; -1 if there is none."""
        return max((operand.position for operand in self.operands), default=-1)

    def is_invariant(self, loop: Loop) -> bool:
        """Whether it is known before the loop starts, given that it is known at some point in the loop."""
        return self.position < loop.span.start

    def __add__(self, other: Expr | int) -> Expr:
        return add(self, self._like(other))

    def __sub__(self, other: Expr | int) -> Expr:
        return add(self, self._like(other) * -1)

    def __mul__(self, other: Expr | int) -> Expr:
        return multiply(self, self._like(other))

    def __invert__(self) -> Expr:
        return self * -1 - 1

    def _like(self, other: Expr | int) -> Expr:
        return constant(self.type, other) if isinstance(other, int) else other


@dataclass(frozen=True)
class Constant(Expr):
    value: int

    @property
    def signed(self) -> int:
        return (self.value ^ self.type.sign_bit) - self.type.sign_bit


@dataclass(frozen=True)
class Unknown(Expr):
    """A value that the analysis does not look into."""

    value: ir.Value
    defined_at: int

    @cached_property
    def position(self) -> int:
        return self.defined_at


class Add(Expr):
    """A sum, with its constant last."""


class Mul(Expr):
    """A product, with its constant last."""


class UDiv(Expr):
    """An unsigned division by a constant other than zero."""


@dataclass(frozen=True)
class Cast(Expr):
    opcode: Literal["trunc", "zext", "sext"]


@dataclass(frozen=True)
class Max(Expr):
    signed: bool


@dataclass(frozen=True)
class Recurrence(Expr):
    """{a,+,b,+,c} starts at a, and each iteration adds {b,+,c}. Its operands are invariant in the loop."""

    loop: Loop

    @cached_property
    def position(self) -> int:
        return self.loop.span.start

    @property
    def counter_width(self) -> int:
        """How many bits of the iteration number its value depends on."""
        return self.type.width + _twos_in(factorial(len(self.operands) - 1))

    def at(self, iteration: Expr) -> Expr:
        """Its value after so many iterations, by Newton's series. The number is unsigned, and of any width."""
        return add(*(term * _binomial(iteration, k, self.type) for k, term in enumerate(self.operands)))


def constant(type: ir.IntType, value: int) -> Constant:
    return Constant(type, (), value & type.mask)


def recurrence(operands: Sequence[Expr], loop: Loop) -> Expr:
    terms = list(operands)
    while len(terms) > 1 and _is_zero(terms[-1]):
        terms.pop()
    return Recurrence(terms[0].type, tuple(terms), loop) if len(terms) > 1 else terms[0]


def add(*operands: Expr) -> Expr:
    type = operands[0].type
    terms = [term for term in _flatten(Add, operands) if not _is_zero(term)]
    if len(terms) == 1:
        return terms[0]
    loop, series, others = _split_by_latest_loop(terms)
    if loop and len(series) > 1:
        columns = zip_longest(*series, fillvalue=constant(type, 0))
        return add(recurrence([add(*column) for column in columns], loop), *others)
    total = 0
    coefficients: dict[Expr, int] = {}
    for term in terms:
        match term:
            case Constant(value=value):
                total += value
            case Mul(operands=[*factors, Constant(value=value)]):
                rest = _join(Mul, factors)
                coefficients[rest] = coefficients.get(rest, 0) + value
            case _:
                coefficients[term] = coefficients.get(term, 0) + 1
    terms = [term if times == 1 else term * times for term, times in coefficients.items() if times & type.mask]
    return _join(Add, [*terms, constant(type, total)] if total & type.mask or not terms else terms)


def multiply(*operands: Expr) -> Expr:
    type, factors = operands[0].type, _flatten(Mul, operands)
    scale = constant(type, prod(factor.value for factor in factors if isinstance(factor, Constant)))
    factors = [factor for factor in factors if not isinstance(factor, Constant)]
    if scale.value == 0 or not factors:
        return scale
    if scale.value != 1:
        if len(factors) == 1 and isinstance(factors[0], Add):
            return add(*(term * scale for term in factors[0].operands))
        factors.append(scale)
    loop, series, others = _split_by_latest_loop(factors)
    if loop and len(series) > 1:
        return multiply(_product_of_series(series, loop), *others)
    return _join(Mul, factors)


def udiv(dividend: Expr, divisor: int) -> Expr:
    if isinstance(dividend, Constant):
        return constant(dividend.type, dividend.value // divisor)
    return dividend if divisor == 1 else UDiv(dividend.type, (dividend, constant(dividend.type, divisor)))


def resize(operand: Expr, type: ir.IntType, signed: bool = False) -> Expr:
    """Truncate or extend."""
    if type is operand.type:
        return operand
    if isinstance(operand, Constant):
        return constant(type, operand.signed if signed else operand.value)
    if type.width > operand.type.width:
        return Cast(type, (operand,), "sext" if signed else "zext")
    if isinstance(operand, Add | Mul | Recurrence):  # the low bits of these depend on low bits alone
        return _rebuild(operand, [resize(part, type) for part in operand.operands])
    if isinstance(operand, Cast):
        return resize(operand.operands[0], type, operand.opcode == "sext")
    return Cast(type, (operand,), "trunc")


def maximum(a: Expr, b: Expr, signed: bool) -> Expr:
    if isinstance(a, Constant) and isinstance(b, Constant):
        return max(a, b, key=lambda known: known.signed if signed else known.value)
    return a if a == b else Max(a.type, (a, b), signed)


def minimum(a: Expr, b: Expr, signed: bool) -> Expr:
    return ~maximum(~a, ~b, signed)


def substitute(expr: Expr, replacement: Callable[[Expr], Expr | None]) -> Expr:
    """Rebuild an expression, with each part for which `replacement` gives something replaced."""
    if found := replacement(expr):
        return found
    operands = tuple(substitute(operand, replacement) for operand in expr.operands)
    return expr if operands == expr.operands else _rebuild(expr, operands)


def _rebuild(expr: Expr, operands: Sequence[Expr]) -> Expr:
    match expr:
        case Add():
            return add(*operands)
        case Mul():
            return multiply(*operands)
        case UDiv(operands=[_, Constant(value=divisor)]):
            return udiv(operands[0], divisor)
        case Cast():
            return resize(operands[0], expr.type, expr.opcode == "sext")
        case Max():
            return maximum(operands[0], operands[1], expr.signed)
    assert isinstance(expr, Recurrence)
    return recurrence(operands, expr.loop)


def _is_zero(expr: Expr) -> bool:
    return isinstance(expr, Constant) and expr.value == 0


def _flatten(kind: type[Add | Mul], operands: Sequence[Expr]) -> list[Expr]:
    return [part for operand in operands for part in (operand.operands if isinstance(operand, kind) else [operand])]


def _join(kind: type[Add | Mul], operands: Sequence[Expr]) -> Expr:
    return kind(operands[0].type, tuple(operands)) if len(operands) > 1 else operands[0]


def _split_by_latest_loop(operands: list[Expr]) -> tuple[Loop | None, list[tuple[Expr, ...]], list[Expr]]:
    """The latest loop with a recurrence here, the operands that are series in it (invariants too), and the rest."""
    loops = [operand.loop for operand in operands if isinstance(operand, Recurrence)]
    if not loops:
        return None, [], operands
    loop = max(loops, key=lambda candidate: candidate.span.start)
    series = [as_series(operand, loop) for operand in operands]
    others = [operand for operand, terms in zip(operands, series, strict=True) if not terms]
    return loop, [terms for terms in series if terms], others


def as_series(expr: Expr, loop: Loop) -> tuple[Expr, ...]:
    """Its operands as a recurrence in that loop, an invariant being the shortest; () if it is not one."""
    if isinstance(expr, Recurrence) and expr.loop is loop:
        return expr.operands
    return (expr,) if expr.is_invariant(loop) else ()


def _product_of_series(series: list[tuple[Expr, ...]], loop: Loop) -> Expr:
    """Multiply out: C(n, i) C(n, j) is the sum over k of C(n, k) times the ways to cover k things with i and j."""
    result = list(series[0])
    for other in series[1:]:
        product: list[Expr] = [constant(result[0].type, 0)] * (len(result) + len(other) - 1)
        for (i, a), (j, b) in ((left, right) for left in enumerate(result) for right in enumerate(other)):
            for k in range(max(i, j), i + j + 1):
                ways = factorial(k) // (factorial(k - i) * factorial(k - j) * factorial(i + j - k))
                product[k] += a * b * ways
        result = product
    return recurrence(result, loop)


def _binomial(n: Expr, k: int, type: ir.IntType) -> Expr:
    """n choose k, modulo the type's range. The odd part of k! has an inverse; its twos need extra bits."""
    twos = _twos_in(factorial(k))
    wide = resize(n, ir.int_type(type.width + twos))
    falling = multiply(constant(wide.type, 1), *(wide - i for i in range(k)))
    return resize(udiv(falling, 1 << twos), type) * pow(factorial(k) >> twos, -1, 1 << type.width)


def _twos_in(number: int) -> int:
    return (number & -number).bit_length() - 1
