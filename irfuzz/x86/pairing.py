"""Lining allocated code up with its original, which also checks that the allocator changed only what it may.

An allocator may add, drop and rewrite moves and DBG_VALUEs. Every other instruction stays, in order, with a physical
register for each virtual one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from irfuzz.x86.machine import MachineBlock, MachineFunction, MachineInstr
from irfuzz.x86.opcodes import COPY, DBG_VALUE, RELOAD, SPILL, Opcode
from irfuzz.x86.operands import CALLEE_SAVED, Label, PhysReg, Slot, Variable, VirtReg, operand_text

_NONE = type(None)
# The types that the defs and then the uses may have.
_FORMS: dict[Opcode, tuple[int, set[tuple[type, ...]], str]] = {
    COPY: (1, {(PhysReg, PhysReg)}, "REGISTER = COPY REGISTER"),
    SPILL: (1, {(Slot, PhysReg)}, "SLOT = SPILL REGISTER"),
    RELOAD: (1, {(PhysReg, Slot)}, "REGISTER = RELOAD SLOT"),
    DBG_VALUE: (0, {(place, Variable) for place in (PhysReg, Slot, _NONE)}, "DBG_VALUE REGISTER|SLOT|undef, VARIABLE"),
}


@dataclass
class AllocationError(Exception):
    """`rule` names the broken rule whatever the input. `instruction` is in the allocated code, if one is to blame."""

    kind: Literal["invalid-ir", "miscompile", "debug-info"]
    rule: str
    message: str
    instruction: MachineInstr | None = None

    def __str__(self) -> str:
        if self.instruction is None:
            return self.message
        return f"{self.instruction.describe()} in {self.instruction.block.label} {self.message}"


class Step(NamedTuple):
    """An instruction that stays, and the moves and DBG_VALUEs just before it, in both versions."""

    original_moves: list[MachineInstr]
    original: MachineInstr
    moves: list[MachineInstr]
    allocated: MachineInstr


def pair_up(original: MachineFunction, allocated: MachineFunction) -> dict[Label, list[Step]]:
    """Raises `AllocationError` if `allocated` is not `original` with registers filled in."""
    if list(original.blocks) != list(allocated.blocks):
        raise _malformed("changed-blocks", "blocks were added, removed or reordered")
    if strays := [register for register in allocated.saved if not _is_callee_saved(register)]:
        raise _malformed("saved-register", f"`saved` may hold only callee-saved registers, not {min(map(str, strays))}")
    return {label: list(_steps(block, allocated.blocks[label])) for label, block in original.blocks.items()}


def _is_callee_saved(register: object) -> bool:
    return isinstance(register, PhysReg) and register in CALLEE_SAVED


def _malformed(rule: str, message: str, instruction: MachineInstr | None = None) -> AllocationError:
    return AllocationError("invalid-ir", rule, message, instruction)


def _steps(original: MachineBlock, allocated: MachineBlock) -> Iterator[Step]:
    inst = allocated.first
    original_moves: list[MachineInstr] = []
    for expected in original:
        if expected.opcode in _FORMS:
            original_moves.append(expected)
            continue
        moves = []
        while inst is not None and inst.opcode in _FORMS:
            _check_form(inst)
            moves.append(inst)
            inst = inst.next
        if inst is None:
            raise _malformed("changed-code", f"{expected.describe()} is gone from {original.label}")
        _check_operands(expected, inst)
        yield Step(original_moves, expected, moves, inst)
        original_moves, inst = [], inst.next
    if inst is not None:
        raise _malformed("changed-code", "comes after the end of the block", inst)


def _check_form(inst: MachineInstr) -> None:
    def_count, forms, usage = _FORMS[inst.opcode]
    if len(inst.defs) != def_count or tuple(map(type, inst.operands)) not in forms:
        _refuse_virtual(inst)
        raise _malformed("operand-type", f"does not have the form `{usage}`", inst)


def _check_operands(expected: MachineInstr, inst: MachineInstr) -> None:
    if (
        inst.opcode is not expected.opcode
        or len(inst.defs) != len(expected.defs)
        or len(inst.uses) != len(expected.uses)
    ):
        message = f"stands where {expected.describe()} did; only moves and DBG_VALUEs may be added or dropped"
        raise _malformed("changed-code", message, inst)
    for old, new in zip(expected.operands, inst.operands, strict=True):
        if type(old) is VirtReg:
            if type(new) is not PhysReg:
                _refuse_virtual(inst)
                raise _malformed("operand-type", f"has {operand_text(new)!r} for {old}, which is not a PhysReg", inst)
        elif new != old or type(new) is not type(old):
            raise _malformed("fixed-operand", f"has {operand_text(new)} where it must have {old}", inst)
    if inst.opcode.tied and inst.defs[0] is not inst.uses[0]:
        raise _malformed("tied-operands", "must write the register that it reads first", inst)


def _refuse_virtual(inst: MachineInstr) -> None:
    for operand in inst.operands:
        if isinstance(operand, VirtReg):
            raise _malformed("virtual-register", f"still has the virtual register {operand}", inst)
