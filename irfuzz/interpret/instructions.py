"""The table of instructions. Phis, calls and terminators are in `control`."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.features import INSTRUCTIONS, Support
from irfuzz.interpret.memory import accesses, atomics
from irfuzz.interpret.ops import floats, pointers, scalars, vectors
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import Datum, Lanes, build


def _landing_pad(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    """The one exception that outside functions throw matches every clause."""
    return build(inst.type, lambda type: m.inputs.pool_pointer if type is ir.PTR else Lanes(m.widths[type].one))


HANDLERS = scalars.HANDLERS | floats.HANDLERS | vectors.HANDLERS | pointers.HANDLERS | accesses.HANDLERS
HANDLERS |= atomics.HANDLERS | {"landingpad": _landing_pad}
HANDLERS = {opcode: HANDLERS[opcode] for opcode in HANDLERS.keys() & INSTRUCTIONS.having(Support.MODELLED)}
