"""The table of instructions. Phis, calls and terminators are in `control`."""

from __future__ import annotations

from irfuzz.interpret.features import INSTRUCTIONS, Support
from irfuzz.interpret.memory import accesses, atomics
from irfuzz.interpret.ops import exceptions, floats, pointers, scalars, vectors

HANDLERS = scalars.HANDLERS | floats.HANDLERS | vectors.HANDLERS | pointers.HANDLERS | accesses.HANDLERS
HANDLERS |= atomics.HANDLERS | exceptions.HANDLERS
HANDLERS = {opcode: HANDLERS[opcode] for opcode in HANDLERS.keys() & INSTRUCTIONS.having(Support.MODELLED)}
