"""Hypothesis strategies for IR. Functions come from the generator of `irfuzz run`, and shrink with its bytes."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from typing import TypedDict, Unpack

from hypothesis import note
from hypothesis import strategies as st

import irfuzz.api  # noqa: F401  (loading LLVM takes longer than Hypothesis allows the first example)
from irfuzz import ir
from irfuzz.generate import Strategy, generate, load_strategy
from irfuzz.generate.choices import RECORD
from irfuzz.interpret import Witness, make_inputs

_MOST_DRAWN = 1536  # bytes for one function; Hypothesis allows 8192 for a whole example
_INPUT_LANES = 32
_COMMON_WIDTHS = (8, 1, 16, 32, 64)


class Aim(TypedDict, total=False):
    """The keywords of `load_strategy`."""

    release: int
    opcodes: Iterable[str]
    types: Iterable[str | ir.Type]
    size: int | tuple[int, int]


def functions(
    strategy: str | os.PathLike[str] | Strategy = "mixed", **aim: Unpack[Aim]
) -> st.SearchStrategy[ir.Function]:
    """A valid function named @f, in a module of its own. A failing example is shown as IR."""
    return _entry(_modules(strategy, aim, 1, 1))


@st.composite
def _entry(draw: st.DrawFn, modules: st.SearchStrategy[ir.Module]) -> ir.Function:
    """With `map`, Hypothesis would show the function as a call of the mapping."""
    return draw(modules).function("f")


def modules(
    strategy: str | os.PathLike[str] | Strategy = "mixed",
    *,
    min_functions: int = 1,
    max_functions: int = 3,
    **aim: Unpack[Aim],
) -> st.SearchStrategy[ir.Module]:
    """A valid module of functions named @f, @g1, @g2..., with whatever they call."""
    return _modules(strategy, aim, min_functions, max_functions)


def _modules(
    strategy: str | os.PathLike[str] | Strategy, aim: Aim, fewest: int, most: int
) -> st.SearchStrategy[ir.Module]:
    loaded = strategy if isinstance(strategy, Strategy) else load_strategy(strategy, **aim)
    # One draw for each of the generator's records, so that Hypothesis can zero or repeat a whole instruction.
    drawn = min(loaded.bytes_needed, _MOST_DRAWN, 3 * _MOST_DRAWN // max(most, 1))
    records = st.tuples(*[st.binary(min_size=RECORD, max_size=RECORD)] * -(-drawn // RECORD))

    @st.composite
    def generated(draw: st.DrawFn) -> ir.Module:
        module = ir.Module()
        for index, parts in enumerate(draw(st.lists(records, min_size=fewest, max_size=most))):
            data = b"".join(parts)
            if any(parts[-1]):  # the last record stands for all that a large function needs beyond those drawn
                data += hashlib.shake_128(parts[-1]).digest(max(loaded.bytes_needed - len(data), 0))
            generate(data, loaded, f"g{index}" if index else "f", module)
        note(str(module))
        return module

    return generated()


def types(*, floats: bool = True, vectors: bool = True, max_width: int = 128) -> st.SearchStrategy[ir.Type]:
    """Integers of any width, half, float and double, and vectors of them. They shrink towards i8."""
    widths = st.sampled_from([width for width in _COMMON_WIDTHS if width <= max_width]) | st.integers(1, max_width)
    scalars: st.SearchStrategy[ir.Type] = widths.map(ir.int_type)
    if floats:
        scalars |= st.sampled_from([ir.FLOAT, ir.DOUBLE, ir.HALF])
    return scalars | st.builds(ir.vector_type, scalars, st.integers(1, 8)) if vectors else scalars


def constants(
    type: ir.Type | st.SearchStrategy[ir.Type] | None = None, *, poison: bool = True
) -> st.SearchStrategy[ir.Constant]:
    """Constants of a type, boundary values and splats among them. They shrink towards zero."""
    if not isinstance(type, ir.Type):
        return (types() if type is None else type).flatmap(lambda drawn: constants(drawn, poison=poison))
    values: st.SearchStrategy[ir.Constant]
    if isinstance(type, ir.IntType):
        edges = st.sampled_from([0, 1, -1, type.sign_bit, type.sign_bit - 1, type.width - 1, type.width])
        numbers = st.integers(-type.sign_bit, type.sign_bit - 1) | edges
        values = numbers.map(lambda number: ir.const_int(type, number))
    elif type in (ir.HALF, ir.FLOAT, ir.DOUBLE):
        width = ir.data_layout("").width(type)
        values = st.floats(width=width).map(lambda number: ir.const_float(type, number))  # type: ignore[arg-type]
    elif isinstance(type, ir.VectorType | ir.ArrayType | ir.StructType):
        members = [constants(ir.member_type(type, index), poison=poison) for index in range(ir.member_count(type))]
        values = st.tuples(*members).map(lambda drawn: ir.const_aggregate(type, drawn))
        if isinstance(type, ir.VectorType):
            values = members[0].map(lambda element: ir.splat(type, element)) | values
    else:
        values = st.just(ir.zero(type))
    if not poison:
        return values
    return st.tuples(values, st.integers(0, 15)).map(lambda pair: ir.poison(type) if pair[1] == 7 else pair[0])


@st.composite
def inputs(draw: st.DrawFn, function: ir.Function) -> Witness:
    """Arguments and memory, for `execute(fn, Inputs.of([witness], [fn]))`. Integer arguments shrink towards zero."""
    made = make_inputs([function], _INPUT_LANES, draw(st.integers(0, 2**32 - 1)))
    witness = made.witness(draw(st.integers(0, made.count - 1)))
    for name, arg in zip(witness.args, function.args, strict=True):
        # An argument's attributes are promises, which the interpreter's own inputs keep.
        if isinstance(arg.type.scalar, ir.IntType) and not arg.attributes:
            witness.args[name] = _untyped(draw(constants(arg.type)))
    return witness


def _untyped(constant: ir.Constant) -> str:
    if isinstance(constant.type, ir.VectorType):
        return f"<{', '.join(_untyped(constant.element(lane)) for lane in range(constant.type.count))}>"
    return str(constant).partition(" ")[2]
