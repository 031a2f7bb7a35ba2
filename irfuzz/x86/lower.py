"""From IR to what an allocator is given: machine code with no phis, in two-address form."""

from __future__ import annotations

from typing import cast

from irfuzz import ir
from irfuzz.x86.machine import MachineFunction, MachineInstr
from irfuzz.x86.opcodes import COPY, PHI
from irfuzz.x86.operands import Label, VirtReg
from irfuzz.x86.selection import select_instructions


def lower(function: ir.Function) -> MachineFunction:
    """Raises `NotSelectable`, naming what instruction selection does not cover."""
    machine = select_instructions(function)
    eliminate_phis(machine)
    tie_operands(machine)
    return machine


def eliminate_phis(function: MachineFunction) -> None:
    """Pass each phi's value in a register of its own, so that phis which read each other still act at once."""
    ends = {label: block.terminators[0] for label, block in function.blocks.items()}
    for inst in function.instructions():
        if inst.opcode is PHI:
            carrier = VirtReg(f"{inst.defs[0]}.in")
            for value, label in zip(inst.uses[::2], inst.uses[1::2], strict=True):
                MachineInstr(COPY, [carrier], [value]).insert_before(ends[cast(Label, label)])
            inst.opcode, inst.uses = COPY, [carrier]


def tie_operands(function: MachineFunction) -> None:
    """Turn `a = OP b, c` into `a = COPY b` and `a = OP a, c`. In SSA form, `c` is never `a`."""
    for inst in function.instructions():
        if inst.opcode.tied:
            MachineInstr(COPY, inst.defs, inst.uses[:1]).insert_before(inst)
            inst.uses[0] = inst.defs[0]
