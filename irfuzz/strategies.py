"""Hypothesis strategies for IR.

A function is drawn as a seed for the generator of `irfuzz run`, and a byte for each edit that the reducer could make to
it. An edit is made when its byte is zero: seldom by chance, and wherever it can be when Hypothesis shrinks. Shrinking
the generator's own bytes takes ten times as many runs of the test.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import TypedDict, Unpack

from hypothesis import note
from hypothesis import strategies as st

import irfuzz.api  # noqa: F401  (loading LLVM takes longer than Hypothesis allows the first example)
from irfuzz import ir
from irfuzz.check.cases import link
from irfuzz.generate import Strategy, case_bytes, generate, load_strategy
from irfuzz.interpret import Witness, make_inputs, witness_of
from irfuzz.reduce import flow, values
from irfuzz.reduce.draft import Original

_SEEDS = st.integers(0, 2**32 - 1)
_STEPS = (
    flow.leave_function,
    flow.take_first_edge,
    flow.take_last_edge,
    values.remove_instructions,
    flow.return_earlier_value,
    flow.drop_useless,
    flow.merge_blocks,
)
_MOST_EDIT_BYTES = 512  # Hypothesis allows 8192 for a whole example; past this, edits share a byte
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
    return _shown_function(_loaded(strategy, aim))


def modules(
    strategy: str | os.PathLike[str] | Strategy = "mixed",
    *,
    min_functions: int = 1,
    max_functions: int = 3,
    **aim: Unpack[Aim],
) -> st.SearchStrategy[ir.Module]:
    """A valid module of functions named @f0, @f1..., with whatever they call."""
    return _module(_loaded(strategy, aim), st.integers(min_functions, max_functions))


def _loaded(strategy: str | os.PathLike[str] | Strategy, aim: Aim) -> Strategy:
    return strategy if isinstance(strategy, Strategy) else load_strategy(strategy, **aim)


@st.composite
def _module(draw: st.DrawFn, strategy: Strategy, counts: st.SearchStrategy[int]) -> ir.Module:
    drawn = [_function(draw, strategy, f"f{index}") for index in range(draw(counts))]
    text = "".join(str(batch.module) for batch in link(drawn, exact=True))
    note(text)
    return ir.parse(text)


@st.composite
def _shown_function(draw: st.DrawFn, strategy: Strategy) -> ir.Function:
    function = _function(draw, strategy, "f")
    note(str(function.module))
    return function


def _function(draw: st.DrawFn, strategy: Strategy, name: str) -> ir.Function:
    original = Original(generate(case_bytes(draw(_SEEDS), 0, strategy), strategy, name))
    edits = [edit for step in _STEPS for edit in step(original)]
    count = min(len(edits), _MOST_EDIT_BYTES)
    spared = draw(st.binary(min_size=count, max_size=count))
    if chosen := [edit for index, edit in enumerate(edits) if not spared[index * count // len(edits)]]:
        with suppress(ir.VerifyError):
            smaller = original.edited(chosen)
            ir.verify(smaller.module)
            return smaller
    return original.function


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
    """Arguments and memory, for `execute(fn, inputs_of([witness], [fn]))`. Integer arguments shrink towards zero."""
    made = make_inputs([function], _INPUT_LANES, draw(st.integers(0, 2**32 - 1)))
    witness = witness_of(made, draw(st.integers(0, made.count - 1)))
    for name, arg in zip(witness.args, function.args, strict=True):
        # An argument's attributes are promises, which the interpreter's own inputs keep.
        if isinstance(arg.type.scalar, ir.IntType) and not arg.attributes:
            witness.args[name] = _untyped(draw(constants(arg.type)))
    return witness


def _untyped(constant: ir.Constant) -> str:
    if isinstance(constant.type, ir.VectorType):
        return f"<{', '.join(_untyped(constant.element(lane)) for lane in range(constant.type.count))}>"
    return str(constant).partition(" ")[2]
