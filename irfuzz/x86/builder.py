"""Appending machine instructions in SSA form, with integers of any width up to 64 bits.

A value is always held zero-extended to 64 bits.
"""

from __future__ import annotations

import re
from collections import Counter

from irfuzz.x86.machine import MachineBlock, MachineFunction, MachineInstr
from irfuzz.x86.opcodes import COPY, OPCODES
from irfuzz.x86.operands import Label, Operand, PhysReg, VirtReg

_SUBREGISTER_WIDTHS = (8, 16, 32)


def operation_width(width: int) -> int:
    return 32 if width <= 32 else 64


class MachineBuilder:
    def __init__(self, function: MachineFunction) -> None:
        self.function = function
        self.block: MachineBlock
        self._stem = "%t"
        self._taken: Counter[str] = Counter()

    def name_after(self, name: str) -> None:
        """Name the coming registers after an IR value. Stems have no dot, so `stem.N` is never taken."""
        self._stem = "%" + (re.sub(r"\W", "_", name) or "t")

    def new_register(self) -> VirtReg:
        return VirtReg(self._unique(self._stem))

    def new_label(self, name: str) -> Label:
        return Label(self._unique("bb." + (re.sub(r"\W", "_", name) or "t")))

    def _unique(self, stem: str) -> str:
        count = self._taken[stem]
        self._taken[stem] = count + 1
        return f"{stem}.{count}" if count else stem

    def start_block(self, label: Label) -> None:
        self.block = self.function.add_block(label)

    def emit(self, opcode: str, *uses: Operand, defs: tuple[Operand, ...] = ()) -> None:
        self.block.append(MachineInstr(OPCODES[opcode], defs, uses))

    def compute(self, opcode: str, *uses: Operand) -> VirtReg:
        result = self.new_register()
        self.block.append(MachineInstr(OPCODES[opcode], (result,), uses))
        return result

    def fix(self, register: PhysReg, value: VirtReg) -> PhysReg:
        """Put a value in the register that the next instruction demands."""
        self.block.append(MachineInstr(COPY, (register,), (value,)))
        return register

    def constant(self, bits: int) -> VirtReg:
        return self.compute("MOV", _signed(bits, 64))

    def immediate(self, bits: int, width: int) -> VirtReg | int:
        """A constant as the second operand of a 32- or 64-bit operation, in a register if it does not fit."""
        number = _signed(bits, width)
        return number if number == _signed(number, 32) else self.constant(bits)

    def truncate(self, value: VirtReg, width: int) -> VirtReg:
        """Clear all but the low `width` bits."""
        if width < 32 and width not in _SUBREGISTER_WIDTHS:
            return self.compute("AND32", value, (1 << width) - 1)
        return self._extend(value, width, "MOVZX", "SHR64")

    def sign_extend(self, value: VirtReg, width: int) -> VirtReg:
        """Fill the register with bit `width - 1`. What is computed from this must be truncated again."""
        return self._extend(value, width, "MOVSX", "SAR64")

    def _extend(self, value: VirtReg, width: int, move: str, shift_right: str) -> VirtReg:
        if width == 64:
            return value
        if width in _SUBREGISTER_WIDTHS:
            return self.compute(f"{move}{width}", value)
        return self.compute(shift_right, self.compute("SHL64", value, 64 - width), 64 - width)


def _signed(bits: int, width: int) -> int:
    half = 1 << (width - 1)
    return (bits + half) % (2 * half) - half
