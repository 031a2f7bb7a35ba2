"""The table of declared functions that have a meaning of their own."""

from __future__ import annotations

import re
from functools import lru_cache, partial

from irfuzz import ir
from irfuzz.interpret.calls import arc, library, nacl, numbers, opaque, output, predicated, strings, traps, variadic
from irfuzz.interpret.features import INTRINSICS, Support
from irfuzz.interpret.memory import accesses, invariants, masked, relative
from irfuzz.interpret.ops import (
    exceptions,
    fixed_point,
    float_parts,
    floats,
    hints,
    pointers,
    scalars,
    selections,
    vectors,
    x86,
)
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.lanes import Datum, Unsupported

# Intrinsics go without their type suffixes.
MODELS = scalars.MODELS | floats.MODELS | vectors.MODELS | pointers.MODELS | hints.MODELS
MODELS |= traps.MODELS | fixed_point.MODELS | selections.MODELS
MODELS |= accesses.MODELS | invariants.MODELS | masked.MODELS | arc.MODELS | nacl.MODELS
MODELS |= float_parts.MODELS | predicated.MODELS | variadic.MODELS | exceptions.MODELS | relative.MODELS
LIBRARY = library.FUNCTIONS | strings.FUNCTIONS | numbers.FUNCTIONS | output.FUNCTIONS
_ARITHMETIC = {*floats.MODELS.values(), *float_parts.MODELS.values()}  # these apply fast-math flags themselves


def _under_flags(model: Model, m: Machine, call: ir.Call, *args: Datum) -> Datum:
    return floats.restrict(m, call, model(m, call, *args))


@lru_cache(4096)
def _model_named(name: str) -> Model | None:
    if not name.startswith("llvm."):
        return MODELS.get(name)
    if name.startswith(opaque.PREFIXES):
        return x86.model_named(name)
    stem = name.removeprefix("llvm.")
    if re.match(
        r"experimental\.(stepvector|vector\.(reduce|partial|insert|extract\.[nv]|reverse|splice|(de)?interleave))", stem
    ):
        stem = stem.removeprefix("experimental.")  # as older releases named it
    while stem not in INTRINSICS and re.search(r"\.[a-z]*\d[^.]*$", stem):
        stem = stem.rpartition(".")[0]
    if INTRINSICS[stem] is Support.NO_MEANING:
        return hints.nothing
    if INTRINSICS[stem] is Support.UNSUPPORTED:
        raise Unsupported(f"the intrinsic @{name}")
    return MODELS[f"llvm.{stem}"]


def model_of(call: ir.Call, callee: ir.Value | None = None) -> Model | None:
    """`callee` is what an indirect call leads to."""
    callee = call.operands[-1] if callee is None else callee
    if not isinstance(callee, ir.Function) or not callee.is_declaration:
        return None
    if (known := LIBRARY.get(callee.name)) and known.fits(call):
        return known.model
    model = _model_named(callee.name)
    if model is None and callee.name.startswith(opaque.PREFIXES):
        model = opaque.intrinsic_model(call)
    if model is not None:
        return partial(_under_flags, model) if call.flags and model not in _ARITHMETIC else model
    return partial(library.allocator, callee) if "allockind" in callee.attributes else None
