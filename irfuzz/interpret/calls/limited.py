"""A library function or an intrinsic is bound by what its attributes say that it reads and writes, like any other."""

from __future__ import annotations

from functools import partial

from irfuzz import ir
from irfuzz.interpret.inputs.promises import parameter_attributes
from irfuzz.interpret.memory.aliasing import Aliasing, Restrictions, Scope
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.lanes import NO, Datum

_ACCESS = frozenset({"readonly", "writeonly", "readnone"})


def held_to_its_attributes(m: Machine, callee: ir.Function, call: ir.Call, model: Model) -> Model:
    promised = m.fact(_restrictions, callee, call)
    return model if promised is None else partial(_run, promised, model)


def _restrictions(layout: ir.DataLayout, callee: ir.Function, call: ir.Call) -> Restrictions | None:
    """An intrinsic's own attributes are LLVM's, and true."""
    is_library = not callee.name.startswith("llvm.")
    if not (is_library or "memory" in call.attributes or any(call.param_attributes)):
        return None
    if not any(arg.type is ir.PTR for arg in callee.args):
        return None
    given = parameter_attributes(call, callee if is_library else None)[: len(callee.args)]
    sets: list[list[ir.Attributes]] = [
        [{name: "" for each in own for name in _ACCESS.intersection(each)}] for own in given
    ]
    effects = ir.memory_effects(callee.attributes if is_library else {}, call.attributes)
    return promised if (promised := Restrictions(callee, effects, sets)).has_any else None


def _run(promised: Restrictions, model: Model, m: Machine, call: ir.Call, *args: Datum) -> Datum:
    aliasing, tagged, result = m.state(Aliasing), list(args), None
    aliasing.enter(Scope(promised, m.memory.next_number, m.memory.next_number), tagged)
    try:
        result = model(m, call, *tagged)
    finally:
        result = aliasing.leave(result, m.mask, NO)
    return result
