"""Arrays of solver terms that behave as NumPy's arrays of one lane do.

The interpreter's primitives are NumPy's operators, the functions in the tables below, and its own that are marked
`@primitive`. Whatever keeps to those runs on terms unchanged. Anything else raises `Unsupported`, and is only tested.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from irfuzz.interpret.values import ieee, integers, lanes
from irfuzz.interpret.values.lanes import U64, Array, Symbolic, Unsupported, Width
from irfuzz.symbolic.floats import Floats
from irfuzz.symbolic.graph import Application, Graph, Node, cone, evaluate, from_bits, low_bits, to_bits

MAX_WIDTH = 512
NEEDS_A_VALUE = "it needs a value to be known, such as an address"
_BOOL = np.dtype(bool)
Dtype = np.dtype[Any]


def _capacity(dtype: Dtype) -> int:
    """Python's ints do not wrap. The interpreter masks them before anything could tell that these do."""
    return 1 if dtype == _BOOL else 4 * MAX_WIDTH if dtype.kind == "O" else 8 * dtype.itemsize


def _refuse(*_: object, **__: object) -> NoReturn:
    raise Unsupported(NEEDS_A_VALUE)


class Terms(NDArrayOperatorsMixin, Symbolic):
    """A result that is wholly constant comes as a NumPy array again."""

    size = sys.maxsize  # it stands for all lanes, so no shortcut for a single value applies
    __array__ = __bool__ = __int__ = __index__ = _refuse

    def __init__(self, graph: Graph, nodes: Array, dtype: Dtype) -> None:
        self.graph, self.nodes, self.dtype = graph, np.asarray(nodes, object), dtype
        self.shape, self.ndim = self.nodes.shape, self.nodes.ndim

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        _refuse()

    def __len__(self) -> int:
        return len(self.nodes)

    def __iter__(self) -> Iterator[Terms]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: Any) -> Terms:
        return Terms(self.graph, self.nodes[index], self.dtype)

    def __setitem__(self, index: Any, new: Array) -> None:
        self.nodes[index] = nodes_of(self.graph, new)

    def reshape(self, *shape: int) -> Terms:
        return Terms(self.graph, self.nodes.reshape(*shape), self.dtype)

    def copy(self) -> Array:
        return _settled(self.graph, self.nodes.copy(), self.dtype)

    def tobytes(self) -> bytes:
        """For `some` and `every`: the truth values that the terms may take."""
        return b"".join([bytes([node.ones != 0]) if node.op == "const" else b"\0\1" for node in self.nodes.flat])

    def view(self, dtype: Any) -> Terms:
        return _refuse() if np.dtype(dtype).kind == "i" else Terms(self.graph, self.nodes, np.dtype(dtype))

    def astype(self, dtype: Any, copy: bool = True) -> Array:
        graph, dtype = self.graph, np.dtype(dtype)
        if dtype == self.dtype:
            return self
        if "f" in (dtype.kind, self.dtype.kind):
            return _applied(graph, convert, (dtype,), [self], dtype)
        change = graph.is_set if dtype == _BOOL else partial(graph.truncated, width=_capacity(dtype))
        return _each(graph, change, [self], dtype)

    def __array_ufunc__(self, ufunc: Any, method: str, *operands: Any, out: Any = None, axis: Any = 0) -> Array:
        """`a |= b` gives a new array."""
        graph = self.graph
        if method == "reduce" and axis is not None:
            rows = Terms(graph, np.moveaxis(self.nodes, axis, 0), self.dtype)
            return reduce(ufunc, list(rows.astype(bool) if ufunc in _TESTS else rows))
        if method != "__call__":
            _refuse()
        dtype = _common(operands)
        if dtype.kind == "f":
            floats = [each.astype(dtype) if isinstance(each, Terms) else np.asarray(each, dtype) for each in operands]
            return _each(graph, partial(Floats(graph, dtype).apply, ufunc), floats, _BOOL if ufunc in _TESTS else dtype)
        rule = _INTEGER_UFUNCS.get(np.bitwise_or if ufunc is np.add and dtype == _BOOL else ufunc) or _refuse
        return _each(graph, partial(rule, graph, _capacity(dtype)), operands, _BOOL if ufunc in _TESTS else dtype)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Array:
        if function in _REARRANGING:
            return Terms(self.graph, function(self.nodes, *args[1:], **options), self.dtype)
        return _FUNCTIONS.get(function, _refuse)(self.graph, *args, **options)

    def supply(self, primitive: Callable[..., Array], *args: Any) -> Array:
        return _PRIMITIVES[primitive](self.graph, *args)

    def under(self, model: dict[Node, Array]) -> Array:
        """The value for the given values of the variables."""
        evaluate(cone(self.nodes.flat, model), model)
        numbers = np.array([model[node].item() for node in self.nodes.flat], object)
        return from_bits(numbers.reshape(self.shape), self.dtype)


def convert(dtype: Dtype, numbers: Array) -> Array:
    return numbers.astype(dtype)


def nodes_of(graph: Graph, operand: Any) -> Array:
    if isinstance(operand, Terms):
        return operand.nodes
    if type(operand) is np.ndarray and not operand.ndim and operand.dtype.kind in "ub":
        return np.array(graph.const(int(operand)), object)
    array = to_bits(np.asarray(operand, object if type(operand) is int else None))
    numbers = array.ravel().tolist()
    if min(numbers, default=0) < 0:
        _refuse()
    return np.array([graph.const(int(number)) for number in numbers], object).reshape(array.shape)


def lifted(graph: Graph, array: Array) -> Terms:
    """The same values, in an array that terms can be written into."""
    return Terms(graph, nodes_of(graph, array), array.dtype)


def _common(operands: Sequence[Any]) -> Dtype:
    dtypes = [each.dtype for each in operands if hasattr(each, "dtype")]
    if any(type(each) is int for each in operands) and all(dtype == _BOOL for dtype in dtypes):
        return np.dtype(U64)
    return max(dtypes, key=lambda dtype: (dtype.kind == "f", _capacity(dtype)))  # type: ignore[no-any-return]


def _settled(graph: Graph, nodes: Array, dtype: Dtype) -> Array:
    terms = Terms(graph, nodes, dtype)
    for node in terms.nodes.flat:
        if node.op != "const":
            return terms
    return from_bits(np.array([node.ones for node in terms.nodes.flat], object).reshape(terms.shape), dtype)


def _each(graph: Graph, make: Callable[..., Node], operands: Sequence[Any], dtype: Dtype) -> Array:
    arrays = [nodes_of(graph, operand) for operand in operands]
    if {array.size for array in arrays} == {1}:  # the common case
        node = make(*[array.item() for array in arrays])
        nodes = np.array(node, object, ndmin=max([array.ndim for array in arrays]))
        return _settled(graph, nodes, dtype) if node.op == "const" else Terms(graph, nodes, dtype)
    return _settled(graph, np.frompyfunc(make, len(arrays), 1)(*arrays), dtype)


def _applied(
    graph: Graph, function: Any, fixed: tuple[Any, ...], operands: Sequence[Array], dtype: Dtype, width: int = 0
) -> Array:
    application = Application(function, fixed, tuple(each.dtype for each in operands), dtype, width or _capacity(dtype))
    return _each(graph, partial(graph.make, "apply", detail=application), operands, dtype)


def _count_ones(g: Graph, capacity: int, a: Node) -> Node:
    width, span = 1 << (a.width - 1).bit_length(), 1
    while span < width:
        halves = g.const(low_bits(width) // ((1 << span) + 1))
        high = g.make("and", g.make("lshr", a, g.const(span)), halves)
        a, span = g.make("add", g.make("and", a, halves), high, detail=width), span * 2
    return g.make("and", a, g.const(low_bits(width.bit_length())))


def _minimum(g: Graph, capacity: int, a: Node, b: Node) -> Node:
    return g.truncated(g.make("ite", g.make("ult", a, b), a, b), min(a.width, b.width))


def _wrapping(op: str) -> Callable[..., Node]:
    return lambda g, capacity, a, b: g.make(op, a, b, detail=capacity)


def _exact(op: str) -> Callable[..., Node]:
    return lambda g, capacity, a, b: g.make(op, a, b)


_COMPARISONS: dict[Any, Callable[..., Node]] = {
    np.equal: _exact("eq"),
    np.not_equal: lambda g, _, a, b: g.negation(g.make("eq", a, b)),
    np.less: _exact("ult"),
    np.greater: lambda g, _, a, b: g.make("ult", b, a),
    np.less_equal: lambda g, _, a, b: g.negation(g.make("ult", b, a)),
    np.greater_equal: lambda g, _, a, b: g.negation(g.make("ult", a, b)),
    np.logical_or: lambda g, _, a, b: g.make("or", g.is_set(a), g.is_set(b)),
    np.logical_and: lambda g, _, a, b: g.make("and", g.is_set(a), g.is_set(b)),
}
_TESTS = {*_COMPARISONS, np.isnan, np.signbit}
_INTEGER_UFUNCS: dict[Any, Callable[..., Node]] = _COMPARISONS | {
    np.add: _wrapping("add"),
    np.subtract: _wrapping("sub"),
    np.multiply: _wrapping("mul"),
    np.left_shift: _wrapping("shl"),
    np.negative: lambda g, capacity, a: g.make("sub", g.zero, a, detail=capacity),
    np.invert: lambda g, capacity, a: g.make("xor", a, g.const(low_bits(capacity))),
    np.floor_divide: _exact("udiv"),
    np.remainder: _exact("urem"),
    np.right_shift: _exact("lshr"),
    np.bitwise_and: _exact("and"),
    np.bitwise_or: _exact("or"),
    np.bitwise_xor: _exact("xor"),
    np.minimum: _minimum,
    np.maximum: lambda g, _, a, b: g.make("ite", g.make("ult", a, b), b, a),
    np.bitwise_count: _count_ones,
}


def _where(graph: Graph, condition: Array, a: Any, b: Any) -> Array:
    dtype = _common([a, b])
    arms = [each if isinstance(each, Terms) else np.asarray(each, dtype) for each in (a, b)]
    return _each(graph, partial(graph.make, "ite"), [condition.astype(bool), *arms], dtype)


def _take_along_axis(graph: Graph, rows: Array, indices: Array, axis: int) -> Array:
    return reduce(lambda rest, index: np.where(indices == index, rows[index], rest), range(len(rows)), rows[0])


def _copy_to(graph: Graph, destination: Array, new: Array, where: Array = lanes.YES, casting: str = "") -> None:
    destination[...] = np.where(where, new, destination)


_REARRANGING = {np.broadcast_to, np.repeat, np.atleast_1d}
_FUNCTIONS: dict[Any, Callable[..., Array]] = {
    np.where: _where,
    np.take_along_axis: _take_along_axis,
    np.copyto: _copy_to,
}


def _possible_bits(graph: Graph, terms: Terms, axis: int | None) -> Array:
    ones = np.array([node.ones for node in terms.nodes.flat], terms.dtype)
    return np.bitwise_or.reduce(ones.reshape(terms.shape), axis)


def _as_node(primitive: Any, result: Callable[[Width], tuple[Dtype, int]]) -> Callable[..., Array]:
    """For a primitive of a width, perhaps of options, and then of arrays, that the solver has an operation for."""

    def apply(graph: Graph, w: Width, *args: Any) -> Array:
        fixed = [arg for arg in args if isinstance(arg, Width | bool)]
        return _applied(graph, primitive, (w, *fixed), args[len(fixed) :], *result(w))

    return apply


def _of_width(w: Width) -> tuple[Dtype, int]:
    return np.dtype(w.dtype), w.width


_PRIMITIVES: dict[Any, Callable[..., Array]] = {
    lanes.possible_bits: _possible_bits,
    lanes.zeros_for: lambda graph, shape, dtype, *_: lifted(graph, np.zeros(shape, dtype)),
    lanes.sign_extended: _as_node(lanes.sign_extended, _of_width),
    integers.product_overflows: _as_node(integers.product_overflows, lambda w: (_BOOL, 1)),
    integers.shift_in_sign: _as_node(integers.shift_in_sign, _of_width),
    ieee.whole_number: _as_node(ieee.whole_number, _of_width),
    ieee.nearest_float: lambda graph, f, size: _applied(graph, ieee.nearest_float, (f,), [size], np.dtype(f.dtype)),
    ieee.fused_multiply_add: lambda graph, *args: _applied(graph, ieee.fused_multiply_add, (), args, args[0].dtype),
    ieee.scaled: lambda graph, *args: _applied(graph, ieee.scaled, (), args, args[0].dtype),
}
