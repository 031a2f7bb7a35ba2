"""The float operations that round nothing, on encodings. A solver finds these far easier than its own floats."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from irfuzz.symbolic.graph import Application, Graph, Node, to_bits

_NEUTRAL: dict[Any, float] = {np.add: -0.0, np.multiply: 1.0, np.divide: 1.0}


class Floats:
    def __init__(self, graph: Graph, dtype: np.dtype[Any]) -> None:
        self.graph, self.dtype, self.width = graph, dtype, 8 * dtype.itemsize
        self.sign = self._constant(-0.0)

    def _constant(self, number: float) -> Node:
        return self.graph.const(int(to_bits(np.array(number, self.dtype))))

    def _absolute(self, a: Node) -> Node:
        return self.graph.truncated(a, self.width - 1)

    def _is_nan(self, a: Node) -> Node:
        return self.graph.make("ult", self._constant(np.inf), self._absolute(a))

    def _is_negative(self, a: Node) -> Node:
        return self.graph.make("lshr", a, self.graph.const(self.width - 1))

    def _rank(self, a: Node) -> Node:
        """In the order of the numbers, with both zeros alike."""
        g, size = self.graph, self._absolute(a)
        return g.make(
            "ite",
            self._is_negative(a),
            g.make("sub", self.sign, size, detail=self.width),
            g.make("or", self.sign, size),
        )

    def _ordered(self, relation: str, a: Node, b: Node, holds: bool = True) -> Node:
        g = self.graph
        related = g.make(relation, self._rank(a), self._rank(b))
        is_ordered = g.negation(g.make("or", self._is_nan(a), self._is_nan(b)))
        return g.make("and", is_ordered, related if holds else g.negation(related))

    def _rounded(self, ufunc: Any, *args: Node) -> Node:
        if ufunc in (np.add, np.multiply):
            args = tuple(sorted(args, key=lambda arg: (arg.op == "const", arg.serial)))
        if ufunc in _NEUTRAL and args[1] is self._constant(_NEUTRAL[ufunc]):
            return args[0]
        application = Application(ufunc, (), (self.dtype,) * len(args), self.dtype, self.width)
        return self.graph.make("apply", *args, detail=application)

    def apply(self, ufunc: Any, *args: Node) -> Node:
        """The bits of a NaN result are arbitrary: the interpreter replaces them."""
        return _RULES[ufunc](self, *args) if ufunc in _RULES else self._rounded(ufunc, *args)


_RULES: dict[Any, Callable[..., Node]] = {
    np.positive: lambda f, a: a,
    np.negative: lambda f, a: f.graph.make("xor", a, f.sign),
    np.subtract: lambda f, a, b: f.apply(np.add, a, f.apply(np.negative, b)),
    np.absolute: Floats._absolute,
    np.copysign: lambda f, a, b: f.graph.make("or", f.apply(np.absolute, a), f.graph.make("and", b, f.sign)),
    np.isnan: Floats._is_nan,
    np.signbit: Floats._is_negative,
    np.equal: lambda f, a, b: f._ordered("eq", a, b),
    np.less: lambda f, a, b: f._ordered("ult", a, b),
    np.greater: lambda f, a, b: f._ordered("ult", b, a),
    np.less_equal: lambda f, a, b: f._ordered("ult", b, a, holds=False),
    np.greater_equal: lambda f, a, b: f._ordered("ult", a, b, holds=False),
}
