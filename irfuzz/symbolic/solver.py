"""Asking Bitwuzla whether a node can be true. Its limits count work and not time, so that an answer repeats."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

import bitwuzla
import numpy as np
from bitwuzla import Kind, Option, Result, RoundingMode

from irfuzz.interpret.values import ieee, integers, lanes
from irfuzz.interpret.values.lanes import Array, Unsupported
from irfuzz.symbolic import terms
from irfuzz.symbolic.graph import Application, Node, as_array, cone, evaluate, working_width

Term: TypeAlias = Any
Model: TypeAlias = dict[Node, Array]

_FORMATS = {2: (5, 11), 4: (8, 24), 8: (11, 53)}  # by bytes: the bits of exponent and significand
_LOW_BITS_SUFFICE = {
    "add": Kind.BV_ADD, "sub": Kind.BV_SUB, "mul": Kind.BV_MUL, "and": Kind.BV_AND, "or": Kind.BV_OR, "xor": Kind.BV_XOR
}  # fmt: skip
_ALL_BITS_COUNT = {"udiv": Kind.BV_UDIV, "urem": Kind.BV_UREM, "eq": Kind.EQUAL, "ult": Kind.BV_ULT}
_CONNECTIVES = {"and": Kind.AND, "or": Kind.OR, "xor": Kind.XOR, "ite": Kind.ITE}
_ROUNDED_FLOATS: dict[Any, tuple[Kind, RoundingMode]] = {
    np.add: (Kind.FP_ADD, RoundingMode.RNE),
    np.multiply: (Kind.FP_MUL, RoundingMode.RNE),
    np.divide: (Kind.FP_DIV, RoundingMode.RNE),
    np.sqrt: (Kind.FP_SQRT, RoundingMode.RNE),
    ieee.fused_multiply_add: (Kind.FP_FMA, RoundingMode.RNE),
    np.rint: (Kind.FP_RTI, RoundingMode.RNE),
    np.floor: (Kind.FP_RTI, RoundingMode.RTN),
    np.ceil: (Kind.FP_RTI, RoundingMode.RTP),
    np.trunc: (Kind.FP_RTI, RoundingMode.RTZ),
}
_QUADRATIC: set[Any] = {"mul", "udiv", "urem", np.multiply, np.divide, np.sqrt}
_QUADRATIC |= {ieee.fused_multiply_add, integers.product_overflows}
_COMMUTING = (np.add, np.multiply, integers.product_overflows)


class OutOfWork(Unsupported):
    def __init__(self) -> None:
        super().__init__("the solver reached its limit of work")


class Solver:
    """`work` is what is left for all its queries.

    A query costs by its size, and by how often the SAT solver polls. The weights were fitted so that a unit is about
    10 microseconds.
    """

    def __init__(self, work: float) -> None:
        self.work = work
        self._manager = bitwuzla.TermManager()
        self._make: Callable[..., Term] = self._manager.mk_term
        self._terms: dict[Node, Term] = {}  # each a truth value, a bit vector or a float, whichever came naturally
        self._encodings: dict[Node, tuple[Term, Term]] = {}  # of floats: a variable, and what defines it
        self._functions: dict[object, Term] = {}

    def model_of(self, goal: Node) -> Model | None:
        """Values of the variables that make the goal true; None if there are none.

        Products, quotients and float arithmetic cost most, and seldom matter: mostly both sides take the same ones,
        of operands that they compute in different ways. So at first they are only equal for equal operands.
        """
        if goal.op == "const":
            return {} if goal.ones else None
        nodes = cone([goal])
        if costly := {node for node in nodes if _is_costly(node)}:
            if (model := self._solve(nodes, costly)) is None:
                return None
            evaluate([node for node in nodes if node not in model], values := dict(model))
            if values[goal].any():
                return model
        return self._solve(nodes, set())

    def _solve(self, nodes: list[Node], opaque: set[Node]) -> Model | None:
        goal, gates = nodes[-1], sum(_gates(node, node in opaque) for node in nodes)
        step = 0.9 + gates / 12_000
        self.spend(80 + 4 * len(nodes) + gates / 3)
        self._terms, self._encodings = {}, {}
        for node in nodes:
            self._terms[node] = self._opaque(node) if node in opaque else self._lower(node)
        options = bitwuzla.Options()
        options.set(Option.PRODUCE_MODELS, True)
        solver = bitwuzla.Bitwuzla(self._manager, options)
        solver.assert_formula(self._truth(goal), *[self._encodings[n][1] for n in nodes if n in self._encodings])

        def is_spent() -> bool:
            self.work -= step
            return self.work < 0

        solver.configure_terminator(is_spent)
        result = solver.check_sat()
        if result == Result.UNKNOWN:
            raise OutOfWork
        if result == Result.UNSAT:
            return None
        variables = [node for node in nodes if node.op == "var"]
        return {n: as_array(n.width, int(solver.get_value(self._bits(n, n.width)).value(2), 2)) for n in variables}

    @contextmanager
    def limited(self, work: float) -> Iterator[None]:
        kept = max(self.work - work, 0)
        self.work -= kept
        try:
            yield
        finally:
            self.work = max(self.work, 0) + kept

    def quickly_rules_out(self, goal: Node, work: float) -> bool:
        with suppress(OutOfWork), self.limited(work):
            return self.model_of(goal) is None
        return False

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWork

    def _number(self, width: int, value: int) -> Term:
        return self._manager.mk_bv_value(self._manager.mk_bv_sort(width), f"{value:x}", 16)

    def _truth(self, node: Node) -> Term:
        term = self._terms[node]
        return term if term.sort().is_bool() else self._make(Kind.EQUAL, [self._bits(node, 1), self._number(1, 1)])

    def _bits(self, node: Node, width: int) -> Term:
        term = self._terms[node]
        sort = term.sort()
        if sort.is_bool():
            return self._make(Kind.ITE, [term, self._number(width, 1), self._number(width, 0)])
        return self._resized(self._encoding(node) if sort.is_fp() else term, width)

    def _resized(self, term: Term, width: int) -> Term:
        own = term.sort().bv_size()
        if own > width:
            return self._make(Kind.BV_EXTRACT, [term], [width - 1, 0])
        return term if own == width else self._make(Kind.BV_ZERO_EXTEND, [term], [width - own])

    def _float(self, node: Node, size: int) -> Term:
        term = self._terms[node]
        if term.sort().is_fp() and node.width == 8 * size:
            return term
        return self._make(Kind.FP_TO_FP_FROM_BV, [self._bits(node, 8 * size)], list(_FORMATS[size]))

    def _encoding(self, node: Node) -> Term:
        """SMT-LIB has no way from a float to its bits, as it has only one NaN."""
        if node not in self._encodings:
            number, size = self._terms[node], node.width // 8
            bits = self._manager.mk_const(self._manager.mk_bv_sort(node.width))
            nan = self._number(node.width, np.array(np.nan, f"f{size}").view(f"u{size}").item())
            decoded = self._make(Kind.FP_TO_FP_FROM_BV, [bits], list(_FORMATS[size]))
            cases = [self._make(Kind.EQUAL, pair) for pair in ([bits, nan], [decoded, number])]
            self._encodings[node] = bits, self._make(Kind.ITE, [self._make(Kind.FP_IS_NAN, [number]), *cases])
        return self._encodings[node][0]

    def _lower(self, node: Node) -> Term:
        op, args, width, make = node.op, node.args, node.width, self._make
        if op == "const":
            return self._number(width, node.ones)
        if op == "var":
            return self._manager.mk_const(self._manager.mk_bv_sort(width))
        if op == "apply":
            return self._application(node.detail, args)
        if op in _CONNECTIVES and working_width(node) == 1:
            return make(_CONNECTIVES[op], [self._truth(arg) for arg in args])
        if op == "ite":
            return make(Kind.ITE, [self._truth(args[0]), self._bits(args[1], width), self._bits(args[2], width)])
        if op in _LOW_BITS_SUFFICE:
            return make(_LOW_BITS_SUFFICE[op], [self._bits(arg, width) for arg in args])
        if op == "shl":
            return self._shift(Kind.BV_SHL, width, *args)
        if op == "lshr":
            return self._resized(self._shift(Kind.BV_SHR, args[0].width, *args), width)
        result = make(_ALL_BITS_COUNT[op], [self._bits(arg, working_width(node)) for arg in args])
        return result if op in ("eq", "ult") else self._resized(result, width)

    def _shift(self, kind: Kind, width: int, value: Node, amount: Node) -> Term:
        by = self._bits(amount, width)
        if amount.width > width:
            fits = self._make(Kind.BV_ULT, [self._bits(amount, amount.width), self._number(amount.width, width)])
            by = self._make(Kind.ITE, [fits, by, self._number(width, width)])
        return self._make(kind, [self._bits(value, width), by])

    def _application(self, application: Application, args: tuple[Node, ...]) -> Term:
        function, fixed, dtypes, result, width = application
        make, rounding = self._make, self._manager.mk_rm_value
        if function is lanes.sign_extended:
            return make(Kind.BV_SIGN_EXTEND, [self._bits(args[0], fixed[1].width)], [width - fixed[1].width])
        if function is integers.shift_in_sign:
            return self._shift(Kind.BV_ASHR, width, *args)
        if function is integers.product_overflows:
            kind = Kind.BV_SMUL_OVERFLOW if fixed[1] else Kind.BV_UMUL_OVERFLOW
            return make(kind, [self._bits(arg, fixed[0].width) for arg in args])
        operands = [
            self._float(arg, dtype.itemsize) if dtype.kind == "f" else self._bits(arg, max(arg.width, 64))
            for arg, dtype in zip(args, dtypes, strict=True)
        ]
        if function in _ROUNDED_FLOATS:
            kind, mode = _ROUNDED_FLOATS[function]
            return make(kind, [rounding(mode), *operands])
        if function is ieee.whole_number:
            return make(Kind.FP_TO_UBV, [rounding(RoundingMode.RTZ), *operands], [width])
        if result.kind != "f":
            raise Unsupported(f"the solver has no {function.__name__}")
        if function in (terms.convert, ieee.nearest_float):
            kind = Kind.FP_TO_FP_FROM_FP if dtypes[0].kind == "f" else Kind.FP_TO_FP_FROM_UBV
            number = operands[0] if dtypes[0].kind == "f" else self._bits(args[0], args[0].width)
            return make(kind, [rounding(RoundingMode.RNE), number], list(_FORMATS[result.itemsize]))
        return self._unknown(application, operands, self._manager.mk_fp_sort(*_FORMATS[result.itemsize]))

    def _opaque(self, node: Node) -> Term:
        is_applied = node.op == "apply"
        width = max(arg.width for arg in node.args) if is_applied else working_width(node)
        operands = [self._bits(arg, width) for arg in node.args]
        if node.op == "mul" or (is_applied and node.detail.function in _COMMUTING):
            in_order = self._make(Kind.BV_ULE, operands)
            operands = [self._make(Kind.ITE, [in_order, *pair]) for pair in (operands, operands[::-1])]
        result = self._manager.mk_bv_sort(node.width if is_applied else width)
        return self._resized(self._unknown((node.op, node.detail, width), operands, result), node.width)

    def _unknown(self, name: object, operands: list[Term], result: Any) -> Term:
        """A function that is known only to give equal results for equal operands."""
        if name not in self._functions:
            sort = self._manager.mk_fun_sort([operand.sort() for operand in operands], result)
            self._functions[name] = self._manager.mk_const(sort)
        return self._make(Kind.APPLY, [self._functions[name], *operands])


def _is_quadratic(node: Node) -> bool:
    return (node.detail.function if node.op == "apply" else node.op) in _QUADRATIC


def _is_costly(node: Node) -> bool:
    if node.op == "apply" and node.detail.function in _ROUNDED_FLOATS:
        return True
    return _is_quadratic(node) and working_width(node) >= 8 and all(arg.op != "const" for arg in node.args)


def _gates(node: Node, is_opaque: bool) -> int:
    """Roughly, once it is turned into bits."""
    if not node.args:
        return 0
    width = working_width(node)
    is_rounded = node.op == "apply" and node.detail.result.kind == "f"
    if _is_quadratic(node) and not is_opaque:
        return width * width * (3 if is_rounded or node.op in ("udiv", "urem") else 1)
    if is_rounded and not is_opaque:
        return width * 80
    if node.op in ("shl", "lshr") and node.args[1].op != "const":
        return width * width.bit_length()
    return width * (8 if node.op == "apply" and node.detail.operands[0].kind == "f" else 1)
