"""Expressions over unsigned numbers, shared where they are equal and simplified as they are made.

What source and target compute alike thus becomes one node, and most comparisons vanish before a solver sees them.
A node knows which of its bits can be one. That keeps it as narrow as the IR's type, though the interpreter
computes in 64-bit words and masks afterwards.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from irfuzz.interpret.values.lanes import U64, Array, Unsupported, width_of

MAX_NODES = 200_000
_COMMUTATIVE = frozenset({"add", "mul", "and", "or", "xor", "eq"})
_WRAPPING = frozenset({"add", "sub", "mul", "shl"})  # their detail is the width at which they wrap


class Node:
    """`ones` has each bit that may be set. A constant's `detail` is its value."""

    __slots__ = ("args", "detail", "ones", "op", "serial", "width")

    def __init__(self, op: str, args: tuple[Node, ...], ones: int, detail: Any, serial: int) -> None:
        self.op, self.args, self.ones, self.detail, self.serial = op, args, ones, detail, serial
        self.width = ones.bit_length() or 1


class Application(NamedTuple):
    """The detail of an "apply" node: a function of NumPy arrays. A float is held as its encoding."""

    function: Callable[..., Array]
    fixed: tuple[Any, ...]  # arguments before the operands
    operands: tuple[np.dtype[Any], ...]
    result: np.dtype[Any]
    width: int

    def __call__(self, *bits: Array) -> Array:
        operands = [from_bits(np.atleast_1d(each), dtype) for each, dtype in zip(bits, self.operands, strict=True)]
        result = self.function(*self.fixed, *operands).astype(self.result)
        return to_bits(np.where(np.isnan(result), np.nan, result) if self.result.kind == "f" else result)


def from_bits(bits: Array, dtype: np.dtype[Any]) -> Array:
    return bits.astype(f"u{dtype.itemsize}").view(dtype) if dtype.kind == "f" else bits.astype(dtype)


def to_bits(array: Array) -> Array:
    return array.view(f"u{array.dtype.itemsize}") if array.dtype.kind == "f" else array


def low_bits(width: int) -> int:
    return (1 << width) - 1


# On Python ints and on arrays alike. `n` is the widest of the node and its arguments. No divisor is ever zero.
_COMPUTE: dict[str, Callable[..., Any]] = {
    "add": lambda n, a, b: a + b,
    "sub": lambda n, a, b: a - b,
    "mul": lambda n, a, b: a * b,
    "udiv": lambda n, a, b: a // b,
    "urem": lambda n, a, b: a % b,
    "and": lambda n, a, b: a & b,
    "or": lambda n, a, b: a | b,
    "xor": lambda n, a, b: a ^ b,
    "shl": lambda n, a, b: (a << b * (b < n)) * (b < n),
    "lshr": lambda n, a, b: a >> b,
    "eq": lambda n, a, b: a == b,
    "ult": lambda n, a, b: a < b,
    "ite": lambda n, c, a, b: b ^ (a ^ b) * c,
}


def working_width(node: Node) -> int:
    return max(node.width, *[arg.width for arg in node.args])


def cone(roots: Iterable[Node], known: Container[Node] = ()) -> list[Node]:
    """The nodes that the roots depend on, each after its arguments, short of those that are known."""
    pending = [root for root in dict.fromkeys(roots) if root not in known]
    seen = set(pending)
    for node in pending:
        for arg in node.args:
            if arg not in seen and arg not in known:
                seen.add(arg)
                pending.append(arg)
    return sorted(pending, key=lambda node: node.serial)


def as_array(width: int, numbers: Any) -> Array:
    return np.array(numbers, object if width > 64 else U64, ndmin=1)


def evaluate(nodes: Iterable[Node], values: dict[Node, Array]) -> None:
    """Add each node's values on some samples to those of the variables. A variable that has none is zero."""
    for node in nodes:
        if not node.args:
            values[node] = as_array(node.width, node.ones if node.op == "const" else 0)
            continue
        args, width = [values[arg] for arg in node.args], working_width(node)
        if node.op == "apply":
            result = node.detail(*args)
        else:
            result = _COMPUTE[node.op](width, *([arg.astype(object) for arg in args] if width > 64 else args))
        values[node] = width_of(node.width).adopt(result)


class Graph:
    def __init__(self) -> None:
        self._nodes: dict[object, Node] = {}
        self._truncations: dict[tuple[Node, int], Node] = {}
        self.zero, self.one = self.const(0), self.const(1)

    def __len__(self) -> int:
        return len(self._nodes)

    def _node(self, op: str, args: tuple[Node, ...], ones: int, detail: Any = None) -> Node:
        if not ones and op != "const":
            return self.zero
        key = op, args, detail
        if (node := self._nodes.get(key)) is None:
            if len(self._nodes) >= MAX_NODES:
                raise Unsupported("it is too large for the solver")
            node = self._nodes[key] = Node(op, args, ones, detail, len(self._nodes))
        return node

    def const(self, value: int) -> Node:
        return self._node("const", (), value, value)

    def variable(self, width: int) -> Node:
        return self._node("var", (), low_bits(width), len(self._nodes))

    def make(self, op: str, *args: Node, detail: Any = None) -> Node:
        for arg in args:
            if arg.op != "const":
                break
        else:
            return self.const(_folded(op, args, detail))
        if op in _COMMUTATIVE and (
            args[0].op == "const" or (args[1].op != "const" and args[1].serial < args[0].serial)
        ):
            args = args[::-1]
        return _RULES[op](self, *args) if detail is None else _RULES[op](self, detail, *args)

    def negation(self, truth: Node) -> Node:
        return self.make("xor", truth, self.one)

    def is_set(self, a: Node) -> Node:
        return self.negation(self.make("eq", a, self.zero))

    def substituted(self, nodes: list[Node], replacements: Mapping[Node, Node]) -> Node:
        """The last of the nodes, which are a cone or the part of one that depends on the variables replaced."""
        new = dict(replacements)
        for node in nodes:
            if node.args:
                new[node] = self.make(node.op, *[new.get(arg, arg) for arg in node.args], detail=node.detail)
        return new.get(nodes[-1], nodes[-1])

    def truncated(self, a: Node, width: int) -> Node:
        """Low bits depend on low bits alone, so the operations that made them can be narrow too."""
        if a.width <= width:
            return a
        if (narrow := self._truncations.get((a, width))) is None:
            if a.op == "const":
                narrow = self.const(a.ones & low_bits(width))
            elif a.op in ("add", "sub", "mul", "shl", "and", "or", "xor"):
                first, second = a.args
                second = second if a.op == "shl" else self.truncated(second, width)
                narrow = self.make(a.op, self.truncated(first, width), second, detail=a.detail and width)
            else:
                narrow = self._node("and", (a, self.const(low_bits(width))), a.ones & low_bits(width))
            self._truncations[a, width] = narrow
        return narrow

    def _wrapping(self, op: str, width: int, a: Node, b: Node, largest: int) -> Node:
        width = min(width, largest.bit_length())
        return self._node(op, (a, b), low_bits(width), width)

    def _add(self, width: int, a: Node, b: Node) -> Node:
        return self.truncated(a, width) if b is self.zero else self._wrapping("add", width, a, b, a.ones + b.ones)

    def _sub(self, width: int, a: Node, b: Node) -> Node:
        if b.op == "const":
            return self.make("add", a, self.const(-b.ones & low_bits(width)), detail=width)
        return self.zero if a is b else self._wrapping("sub", width, a, b, low_bits(width))

    def _mul(self, width: int, a: Node, b: Node) -> Node:
        for truth, other in ((a, b), (b, a)):
            if truth.width == 1:
                return self.make("ite", truth, self.truncated(other, width), self.zero)
        if b.op == "const" and b.ones.bit_count() == 1:
            return self.make("shl", a, self.const(b.width - 1), detail=width)
        return self._wrapping("mul", width, a, b, a.ones * b.ones)

    def _udiv(self, a: Node, b: Node) -> Node:
        if b.op == "const" and b.ones.bit_count() == 1:
            return self.make("lshr", a, self.const(b.width - 1))
        return self._node("udiv", (a, b), low_bits(a.ones.bit_length()))

    def _urem(self, a: Node, b: Node) -> Node:
        if b.op == "const" and b.ones.bit_count() == 1:
            return self.make("and", a, self.const(b.ones - 1))
        return self._node("urem", (a, b), low_bits(min(a.ones, b.ones).bit_length()))

    def _and(self, a: Node, b: Node) -> Node:
        if a is b or (b.op == "const" and not a.ones & ~b.ones):
            return a
        if b.op == "const" and b.ones and a.width > b.width and a.op in _NARROWABLE:
            return self.make("and", self.truncated(a, b.width), b)
        return self.zero if self._are_opposite(a, b) else self._node("and", (a, b), a.ones & b.ones)

    def _or(self, a: Node, b: Node) -> Node:
        if a is b or b is self.zero:
            return a
        if b.op == "const" and not a.ones & ~b.ones:
            return b
        return self.one if self._are_opposite(a, b) else self._node("or", (a, b), a.ones | b.ones)

    def _are_opposite(self, a: Node, b: Node) -> bool:
        return a.width == 1 and b.op == "xor" and b.args == (a, self.one)

    def _xor(self, a: Node, b: Node) -> Node:
        if a is b or b is self.zero:
            return self.zero if a is b else a
        if a.op == "xor" and b.op == "const" == a.args[1].op:
            return self.make("xor", a.args[0], self.const(b.ones ^ a.args[1].ones))
        return self._node("xor", (a, b), a.ones | b.ones)

    def _shl(self, width: int, a: Node, b: Node) -> Node:
        if b.op != "const":
            return self._wrapping("shl", width, a, b, a.ones << min(b.ones, width))
        if b is self.zero:
            return self.truncated(a, width)
        ones = a.ones << min(b.ones, width) & low_bits(width)
        return self._node("shl", (a, b), ones, ones.bit_length())

    def _lshr(self, a: Node, b: Node) -> Node:
        ones = a.ones >> min(b.ones, a.width) if b.op == "const" else low_bits(a.ones.bit_length())
        return a if b is self.zero else self._node("lshr", (a, b), ones)

    def _eq(self, a: Node, b: Node) -> Node:
        if a is b:
            return self.one
        if b.op == "const":
            if b.ones & ~a.ones:
                return self.zero
            if a.width == 1:
                return a if b.ones else self.negation(a)
            if a.op == "ite" and a.args[1].op == "const":
                return self.make("ite", a.args[0], *[self.make("eq", arm, b) for arm in a.args[1:]])
        return self._node("eq", (a, b), 1)

    def _ult(self, a: Node, b: Node) -> Node:
        if a is b or b is self.zero or (a.op == "const" and a.ones >= b.ones):
            return self.zero
        if b.op == "const":
            if a.ones < b.ones:
                return self.one
            if a.op == "ite" and a.args[1].op == "const":
                return self.make("ite", a.args[0], *[self.make("ult", arm, b) for arm in a.args[1:]])
        return self._node("ult", (a, b), 1)

    def _ite(self, condition: Node, a: Node, b: Node) -> Node:
        if a is b or condition.op == "const":
            return a if condition.ones else b
        if a.width == b.width == 1 and "const" in (a.op, b.op):
            if b.op != "const":
                condition, a, b = self.negation(condition), b, a
            return self.make("or", self.negation(condition), a) if b.ones else self.make("and", condition, a)
        return self._node("ite", (condition, a, b), a.ones | b.ones)

    def _apply(self, application: Application, *args: Node) -> Node:
        return self._node("apply", args, low_bits(application.width), application)


_NARROWABLE = _WRAPPING | {"and", "or", "xor"}
_RULES: dict[str, Callable[..., Node]] = {op: getattr(Graph, f"_{op}") for op in (*_COMPUTE, "apply")}


def _folded(op: str, args: tuple[Node, ...], detail: Any) -> int:
    if op == "apply":
        return int(detail(*[as_array(arg.width, arg.ones) for arg in args]).item())
    value = int(_COMPUTE[op](detail, *[arg.ones for arg in args]))
    return value & low_bits(detail) if op in _WRAPPING else value
