"""What a landing pad sees of the one exception that outside functions throw."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Datum, Lanes, Unsupported, build


def _landing_pad(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    """Every pad catches it, with the selector 1."""
    return build(inst.type, lambda type: m.inputs.pool_pointer if type is ir.PTR else Lanes(m.widths[type].one))


def _type_id(m: Machine, call: ir.Call, type_info: Lanes) -> Lanes:
    """On some lanes the exception has that type. The name decides, which both sides and all functions share."""
    if type_info.origin.size > 1:
        raise Unsupported("llvm.eh.typeid.for of what is no symbol")
    symbol = m.memory.objects.get(type_info.origin.item() & NUMBER)
    w, draw = m.widths[call.type], noise.mix(m.inputs.seeds, symbol.site.name if symbol and symbol.site else "")
    return Lanes(np.where(noise.one_in(2, draw), w.one, (draw >> 16 & 0xFFFFFF) + 2))


HANDLERS: dict[str, Handler] = {"landingpad": _landing_pad}
MODELS: dict[str, Model] = {"llvm.eh.typeid.for": _type_id}
