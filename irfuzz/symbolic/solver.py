"""Asking Bitwuzla whether a node can be true. Its limits count work and not time, so that an answer repeats."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

import bitwuzla
import numpy as np
from bitwuzla import Kind, Option, Result, RoundingMode

from irfuzz.interpret.values import ieee, integers, lanes
from irfuzz.interpret.values.lanes import Array, Unsupported
from irfuzz.symbolic import terms
from irfuzz.symbolic.graph import Application, Node, as_array, cone, working_width

Term: TypeAlias = Any
Model: TypeAlias = dict[Node, Array]

_FORMATS = {2: (5, 11), 4: (8, 24), 8: (11, 53)}  # by bytes: the bits of exponent and significand
_LOW_BITS_SUFFICE = {
    "add": Kind.BV_ADD, "sub": Kind.BV_SUB, "mul": Kind.BV_MUL, "and": Kind.BV_AND, "or": Kind.BV_OR, "xor": Kind.BV_XOR
}  # fmt: skip
_ALL_BITS_COUNT = {"udiv": Kind.BV_UDIV, "urem": Kind.BV_UREM, "eq": Kind.EQUAL, "ult": Kind.BV_ULT}
_CONNECTIVES = {"and": Kind.AND, "or": Kind.OR, "xor": Kind.XOR, "ite": Kind.ITE}
_EXACT_FLOATS: dict[Any, Kind] = {
    np.negative: Kind.FP_NEG,
    np.absolute: Kind.FP_ABS,
    np.equal: Kind.FP_EQUAL,
    np.less: Kind.FP_LT,
    np.greater: Kind.FP_GT,
    np.less_equal: Kind.FP_LEQ,
    np.greater_equal: Kind.FP_GEQ,
    np.isnan: Kind.FP_IS_NAN,
    np.signbit: Kind.FP_IS_NEG,
}
_ROUNDED_FLOATS: dict[Any, tuple[Kind, RoundingMode]] = {
    np.add: (Kind.FP_ADD, RoundingMode.RNE),
    np.subtract: (Kind.FP_SUB, RoundingMode.RNE),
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
_GATES_PER_STEP = 3000


class OutOfWork(Unsupported):
    def __init__(self) -> None:
        super().__init__("the solver reached its limit of work")


class Solver:
    """`work` is what is left for all its queries. Each poll by the SAT solver costs some, more in a large formula."""

    def __init__(self, work: float) -> None:
        self.work = work
        self._manager = bitwuzla.TermManager()
        self._make: Callable[..., Term] = self._manager.mk_term
        self._terms: dict[Node, Term] = {}  # each a truth value, a bit vector or a float, whichever came naturally
        self._encodings: dict[Node, tuple[Term, Term]] = {}  # of floats: a variable, and what defines it
        self._functions: dict[Application, Term] = {}

    def model_of(self, goal: Node) -> Model | None:
        """Values of the variables that make the goal true; None if there are none."""
        if goal.op == "const":
            return {} if goal.ones else None
        nodes = cone([goal])
        gates = sum(map(_gates, nodes))
        step = 1 + gates / _GATES_PER_STEP
        self.spend(gates / 20)
        for node in nodes:
            if node not in self._terms:
                self._terms[node] = self._lower(node)
        options = bitwuzla.Options()
        options.set(Option.PRODUCE_MODELS, True)
        options.set(Option.PP_SKELETON_PREPROC, False)  # it costs more than it saves on formulas this small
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
        if function in _EXACT_FLOATS:
            return make(_EXACT_FLOATS[function], operands)
        if function in _ROUNDED_FLOATS:
            kind, mode = _ROUNDED_FLOATS[function]
            return make(kind, [rounding(mode), *operands])
        if function is np.positive:
            return operands[0]
        if function is np.copysign:
            size = make(Kind.FP_ABS, operands[:1])
            return make(Kind.ITE, [make(Kind.FP_IS_NEG, operands[1:]), make(Kind.FP_NEG, [size]), size])
        if function is ieee.whole_number:
            return make(Kind.FP_TO_UBV, [rounding(RoundingMode.RTZ), *operands], [width])
        if result.kind != "f":
            raise Unsupported(f"the solver has no {function.__name__}")
        if function in (terms.convert, ieee.nearest_float):
            kind = Kind.FP_TO_FP_FROM_FP if dtypes[0].kind == "f" else Kind.FP_TO_FP_FROM_UBV
            number = operands[0] if dtypes[0].kind == "f" else self._bits(args[0], args[0].width)
            return make(kind, [rounding(RoundingMode.RNE), number], list(_FORMATS[result.itemsize]))
        if application not in self._functions:  # known only to give equal results for equal operands
            sorts = [operand.sort() for operand in operands], self._manager.mk_fp_sort(*_FORMATS[result.itemsize])
            self._functions[application] = self._manager.mk_const(self._manager.mk_fun_sort(*sorts))
        return make(Kind.APPLY, [self._functions[application], *operands])


def _gates(node: Node) -> int:
    """Roughly, once it is turned into bits."""
    if not node.args:
        return 0
    width, is_applied = working_width(node), node.op == "apply"
    if (node.detail.function if is_applied else node.op) in _QUADRATIC:
        return width * width
    return width * (8 if is_applied else 1)
