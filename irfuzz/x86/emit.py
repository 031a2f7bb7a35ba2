"""Allocated machine code as assembly, made so that a wrong allocation cannot get lucky.

The frame starts full of junk, and so do the registers that hold no argument. Each call really clobbers what the
calling convention lets it. An entry stub checks that the callee-saved registers come back, and traps if not.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from irfuzz.ir.layout import align_up
from irfuzz.x86.machine import MachineFunction
from irfuzz.x86.opcodes import DBG_VALUE, LOAD_ARG, LOCAL, STORE_ARG
from irfuzz.x86.operands import (
    ARGUMENT_REGISTERS,
    CALLEE_SAVED,
    CALLER_SAVED,
    REGISTERS,
    WORD,
    Label,
    Operand,
    PhysReg,
    Slot,
    Symbol,
)
from irfuzz.x86.selection import STACK_ALIGNMENT


class Assembly(NamedTuple):
    """The code finds its symbols' addresses, in this order, in an array that the caller defines as `table`."""

    name: str
    text: str
    table: str
    symbols: list[str]


class _Spelling(NamedTuple):
    q: str
    l: str  # noqa: E741 (the assembler's suffix)
    w: str
    b: str
    n: str = ""


def _register_spelling(register: PhysReg) -> _Spelling:
    name = register[1:]
    if name[1].isdigit():
        return _Spelling(f"%{name}", f"%{name}d", f"%{name}w", f"%{name}b")
    return _Spelling(f"%{name}", f"%e{name[1:]}", f"%{name[1:]}", f"%{name[1:].removesuffix('x')}l")


def _uniform(text: str, bare: object = "") -> _Spelling:
    return _Spelling(text, text, text, text, str(bare))


_REGISTERS = {register: _register_spelling(register) for register in REGISTERS}
# As addresses these are not canonical, and each byte differs from register to register.
_JUNK = {register: 0x5A17_C3E9_6B2D_94A1 + index * 0x0101_0101_0101_0101 for index, register in enumerate(REGISTERS)}


def _scramble(registers: Iterable[PhysReg]) -> list[str]:
    return [f"movabsq ${_JUNK[register]}, {_REGISTERS[register].q}" for register in registers]


def _pushes(registers: Iterable[PhysReg]) -> list[str]:
    return [f"pushq {_REGISTERS[register].q}" for register in registers]


def _leave(frame_bytes: int, pushed: Iterable[PhysReg]) -> list[str]:
    return [f"addq ${frame_bytes}, %rsp", *[f"popq {_REGISTERS[register].q}" for register in pushed][::-1], "retq"]


def emit_assembly(function: MachineFunction, name: str, argument_count: int) -> Assembly:
    """Define `name` as a System V function. The code must have passed `pair_up`."""
    emitter = _Emitter(function, name)
    lines = [".text", f".globl {name}", f"{name}:", *emitter.entry_stub(argument_count), *emitter.body()]
    return Assembly(name, "\n".join(lines), emitter.table, [symbol.name for symbol in emitter.symbols])


class _Emitter:
    """From the stack pointer up: outgoing arguments, allocas, slots, saved registers, return address, arguments."""

    def __init__(self, function: MachineFunction, name: str) -> None:
        self.code = {
            label: [inst for inst in block if inst.opcode is not DBG_VALUE] for label, block in function.blocks.items()
        }
        self.table = f"{name}.symbols"
        self.prefix = f".L{name}"
        self.saved = [register for register in CALLEE_SAVED if register in function.saved]
        operands: dict[Operand, None] = {}
        outgoing_bytes = local_bytes = self.incoming_bytes = 0
        for instructions in self.code.values():
            for inst in instructions:
                operands.update(dict.fromkeys(inst.operands))
                numbers = cast(list[int], inst.uses)
                if inst.opcode is STORE_ARG:
                    outgoing_bytes = max(outgoing_bytes, numbers[1] + WORD)
                elif inst.opcode is LOAD_ARG:
                    self.incoming_bytes = max(self.incoming_bytes, numbers[0] + WORD)
                elif inst.opcode is LOCAL:
                    local_bytes = max(local_bytes, sum(numbers))
        self.locals_start = align_up(outgoing_bytes, STACK_ALIGNMENT)
        self.frame_end = align_up(self.locals_start + local_bytes, WORD)
        self.symbols: list[Symbol] = []
        self.spellings = {operand: self.spell(operand) for operand in dict.fromkeys([*self.code, *operands])}

    def spell(self, operand: Operand) -> _Spelling:
        """This also gives a slot its place in the frame, and a symbol its place in the table."""
        match operand:
            case PhysReg():
                return _REGISTERS[operand]
            case Slot():
                self.frame_end += WORD
                return _uniform(f"{self.frame_end - WORD}(%rsp)")
            case Symbol():
                self.symbols.append(operand)
                return _uniform("", (len(self.symbols) - 1) * WORD)
            case Label():
                return _uniform("", f"{self.prefix}.{operand.encode().hex()}")
        return _uniform(f"${operand}", operand)

    def entry_stub(self, argument_count: int) -> Iterator[str]:
        pushed_bytes = WORD * (len(CALLEE_SAVED) + 1)
        frame_bytes = align_up(pushed_bytes + self.incoming_bytes, STACK_ALIGNMENT) - pushed_bytes
        yield from _pushes(CALLEE_SAVED)
        yield f"subq ${frame_bytes}, %rsp"
        for offset in range(0, self.incoming_bytes, WORD):
            yield f"movq {frame_bytes + pushed_bytes + offset}(%rsp), %rax; movq %rax, {offset}(%rsp)"
        yield from _scramble(register for register in REGISTERS if register not in ARGUMENT_REGISTERS[:argument_count])
        yield f"callq {self.prefix}.body"
        for register in CALLEE_SAVED:
            yield f"movabsq ${_JUNK[register]}, %r11; cmpq %r11, {_REGISTERS[register].q}; jne {self.prefix}.trap"
        yield from _leave(frame_bytes, CALLEE_SAVED)
        yield f"{self.prefix}.trap: int3"

    def body(self) -> Iterator[str]:
        pushed_bytes = WORD * (len(self.saved) + 1)
        frame_bytes = align_up(pushed_bytes + self.frame_end + WORD, STACK_ALIGNMENT) - pushed_bytes
        yield f"{self.prefix}.body:"
        yield from _pushes(self.saved)
        yield f"movl ${frame_bytes // WORD}, %r10d"
        yield f"{self.prefix}.fill: pushq %r11; decl %r10d; jnz {self.prefix}.fill"
        frame = {
            "locals": self.locals_start,
            "incoming": frame_bytes + pushed_bytes,
            "table": self.table,
            "epilogue": "; ".join(_leave(frame_bytes, self.saved)),
        }
        spelling = self.spellings.__getitem__
        for label, instructions in self.code.items():
            yield f"{spelling(label).n}:"
            for inst in instructions:
                defs, uses = list(map(spelling, inst.defs)), list(map(spelling, inst.uses))
                yield inst.opcode.assembly.format(d=defs, u=uses, **frame)
                if inst.opcode.clobbers:
                    yield f"callq {self.prefix}.{'clobber' if inst.defs else 'clobber_all'}"
        yield f"{self.prefix}.clobber_all:"
        yield from _scramble(CALLER_SAVED[:1])
        yield f"{self.prefix}.clobber:"
        yield from _scramble(CALLER_SAVED[1:])
        yield "retq"
