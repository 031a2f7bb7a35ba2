"""Machine operands, and the System V roles of the registers. Each is an `int`, or a `str` that is its own text."""

from __future__ import annotations

from enum import StrEnum
from typing import TypeAlias

from irfuzz.ir.spelling import read_name, spell_name


class PhysReg(StrEnum):
    """The registers that an allocator may hand out: all but the stack pointer, with the caller-saved ones first."""

    RAX = "$rax"
    RCX = "$rcx"
    RDX = "$rdx"
    RSI = "$rsi"
    RDI = "$rdi"
    R8 = "$r8"
    R9 = "$r9"
    R10 = "$r10"
    R11 = "$r11"
    RBX = "$rbx"
    RBP = "$rbp"
    R12 = "$r12"
    R13 = "$r13"
    R14 = "$r14"
    R15 = "$r15"


REGISTERS = tuple(PhysReg)
CALLER_SAVED, CALLEE_SAVED = REGISTERS[:9], REGISTERS[9:]
ARGUMENT_REGISTERS = (PhysReg.RDI, PhysReg.RSI, PhysReg.RDX, PhysReg.RCX, PhysReg.R8, PhysReg.R9)
WORD = 8  # the bytes of a register, a spill slot and a stack argument


class VirtReg(str):
    """`%name`: a 64-bit virtual register."""

    __slots__ = ()


class Slot(str):
    """`slot.N`: a word of the frame that only spills write."""

    __slots__ = ()


class Label(str):
    """`bb.name`: a block."""

    __slots__ = ()


class Variable(str):
    """`!name`: the source variable that a DBG_VALUE describes."""

    __slots__ = ()


class Symbol(str):
    """`@name`: a function or global variable."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return read_name(self[1:])


Register: TypeAlias = VirtReg | PhysReg
Operand: TypeAlias = VirtReg | PhysReg | Slot | Label | Variable | Symbol | int | None  # None is `undef`

REGISTER_TYPES = (VirtReg, PhysReg)


def slot(number: int) -> Slot:
    return Slot(f"slot.{number}")


def symbol(name: str) -> Symbol:
    return Symbol("@" + spell_name(name))


def operand_text(operand: Operand) -> str:
    return "undef" if operand is None else str(operand)
