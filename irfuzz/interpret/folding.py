"""Constant folding, by running one instruction."""

from __future__ import annotations

from functools import cache

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import dispatch
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.inputs.making import Inputs, make_inputs
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import AllStopped
from irfuzz.interpret.state.reading import LOOSEST
from irfuzz.interpret.values.lanes import Datum, Unsupported, elements, member_types, some


@cache
def _no_inputs() -> Inputs:
    return make_inputs([ir.Module().add(ir.Function("fold", ir.function_type(ir.VOID, ())))], 1)


def _constant(type: ir.Type, value: Datum) -> ir.Constant:
    if isinstance(value, tuple):
        return ir.const_aggregate(type, map(_constant, member_types(type), value))
    if isinstance(type, ir.VectorType):
        return ir.const_aggregate(type, [_constant(type.element, elements(value, i)) for i in range(type.count)])
    if value.poison is not None and some(value.poison):
        return ir.poison(type)
    if value.origin is not None or (value.loose is not None and some(value.loose != 0)):
        raise Unsupported("a result that is not one number")
    return (ir.const_int if isinstance(type, ir.IntType) else ir.const_float_bits)(type, value.bits.item())


def fold(inst: ir.Instruction) -> ir.Constant | None:
    """The one value of an instruction whose operands are constants; None if it has effects, UB or several values."""
    operands = inst.args if isinstance(inst, ir.Call) else inst.operands
    if inst.type is ir.VOID or inst.opcode in ("phi", "alloca", "landingpad") or inst.effects & ~ir.Effect.TRAPS:
        return None
    if not all(isinstance(operand, ir.Constant) and not operand.mentions_global for operand in operands):
        return None
    module = inst.function.module if inst.parent else _no_inputs().function.module
    m = Machine(module, HANDLERS, _no_inputs(), Tracked(), LOOSEST)
    try:
        with np.errstate(all="ignore"):
            if not isinstance(inst, ir.Call):
                value = HANDLERS[inst.opcode](m, inst, Values(m))
            elif model := model_of(inst):
                value = dispatch.run_model(m, inst, model, Values(m))
            else:
                return None
        return None if m.doubts else _constant(inst.type, value)
    except (AllStopped, Unsupported):
        return None
