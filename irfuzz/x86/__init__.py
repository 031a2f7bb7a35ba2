"""A small x86-64 back end around a register allocator: the API that allocators are written on."""

from irfuzz.x86.allocator import Allocator, register_allocator
from irfuzz.x86.checker import check_allocation
from irfuzz.x86.fast import FastAllocator, regalloc_fast, regalloc_fast_2010
from irfuzz.x86.liveness import Liveness
from irfuzz.x86.lower import lower
from irfuzz.x86.machine import MachineBlock, MachineFunction, MachineInstr
from irfuzz.x86.opcodes import COPY, DBG_VALUE, OPCODES, RELOAD, SPILL, Opcode
from irfuzz.x86.operands import (
    CALLEE_SAVED,
    CALLER_SAVED,
    REGISTERS,
    Label,
    Operand,
    PhysReg,
    Slot,
    Symbol,
    Variable,
    VirtReg,
    slot,
)
from irfuzz.x86.pairing import AllocationError
from irfuzz.x86.parser import parse
from irfuzz.x86.selection import NotSelectable

ALLOCATORS = {allocator.name: allocator for allocator in (regalloc_fast, regalloc_fast_2010)}

__all__ = [
    "ALLOCATORS",
    "CALLEE_SAVED",
    "CALLER_SAVED",
    "COPY",
    "DBG_VALUE",
    "OPCODES",
    "REGISTERS",
    "RELOAD",
    "SPILL",
    "AllocationError",
    "Allocator",
    "FastAllocator",
    "Label",
    "Liveness",
    "MachineBlock",
    "MachineFunction",
    "MachineInstr",
    "NotSelectable",
    "Opcode",
    "Operand",
    "PhysReg",
    "Slot",
    "Symbol",
    "Variable",
    "VirtReg",
    "check_allocation",
    "lower",
    "parse",
    "register_allocator",
    "slot",
]
