"""Each machine opcode, described once for the text form, the checker and the assembly.

A 32-bit operation clears the upper half of its result. Only moves may be inserted, and they leave the flags alone,
so the flags are not modelled.
"""

from __future__ import annotations

from dataclasses import dataclass

from irfuzz.x86.operands import CALLER_SAVED, PhysReg


@dataclass(frozen=True, slots=True, eq=False)
class Opcode:
    """`tied` says that the first def and the first use must be the same register.

    In `assembly`, `d` and `u` are the defs and uses, spelled for 64, 32, 16 or 8 bits (`.q .l .w .b`) or bare (`.n`).
    """

    name: str
    assembly: str
    tied: bool = False
    is_move: bool = False
    is_terminator: bool = False
    clobbers: tuple[PhysReg, ...] = ()


OPCODES: dict[str, Opcode] = {}

CONDITIONS = {"eq": "E", "ne": "NE", "ugt": "A", "uge": "AE", "ult": "B", "ule": "BE"}
CONDITIONS |= {"sgt": "G", "sge": "GE", "slt": "L", "sle": "LE"}


def _describe(opcode: Opcode) -> Opcode:
    OPCODES[opcode.name] = opcode
    return opcode


def _describe_arithmetic(bits: int, size: str) -> None:
    result, first, second = f"{{d[0].{size}}}", f"{{u[0].{size}}}", f"{{u[1].{size}}}"
    for name in ("add", "sub", "imul", "and", "or", "xor"):
        _describe(Opcode(f"{name.upper()}{bits}", f"{name}{size} {second}, {result}", tied=True))
    for name in ("shl", "shr", "sar"):
        _describe(Opcode(f"{name.upper()}{bits}", f"{name}{size} {{u[1].b}}, {result}", tied=True))
    for name in ("div", "idiv"):
        _describe(Opcode(f"{name.upper()}{bits}", f"{name}{size} {first}"))
    _describe(Opcode(f"CMP{bits}", f"cmp{size} {second}, {first}"))


def _describe_access(bits: int, size: str, widening_move: str) -> None:
    result = "{d[0].q}" if bits == 64 else "{d[0].l}"
    _describe(Opcode(f"LOAD{bits}", f"{widening_move} ({{u[0].q}}), {result}"))
    _describe(Opcode(f"STORE{bits}", f"mov{size} {{u[0].{size}}}, ({{u[1].q}})"))
    if bits < 64:
        _describe(Opcode(f"MOVZX{bits}", f"{widening_move} {{u[0].{size}}}, {result}"))
        _describe(Opcode(f"MOVSX{bits}", f"movs{size}q {{u[0].{size}}}, {{d[0].q}}"))


_MOVE = "movq {u[0].q}, {d[0].q}"
COPY = _describe(Opcode("COPY", _MOVE, is_move=True))
SPILL = _describe(Opcode("SPILL", _MOVE, is_move=True))
RELOAD = _describe(Opcode("RELOAD", _MOVE, is_move=True))
DBG_VALUE = _describe(Opcode("DBG_VALUE", ""))
PHI = _describe(Opcode("PHI", ""))

_describe(Opcode("MOV", _MOVE))
_describe_arithmetic(32, "l")
_describe_arithmetic(64, "q")
_describe_access(8, "b", "movzbl")
_describe_access(16, "w", "movzwl")
_describe_access(32, "l", "movl")
_describe_access(64, "q", "movq")
_describe(Opcode("CDQ", "cltd"))
_describe(Opcode("CQO", "cqto"))
_describe(Opcode("LEA", "leaq ({u[0].q},{u[1].q},{u[2].n}), {d[0].q}"))
_describe(Opcode("CMOVNE", "cmovneq {u[1].q}, {d[0].q}", tied=True))
for _condition in CONDITIONS.values():
    _describe(Opcode(f"SET{_condition}", f"set{_condition.lower()} {{d[0].b}}; movzbl {{d[0].b}}, {{d[0].l}}"))

# The emitter fills in where the frame's parts start, and the name of the table that holds each symbol's address.
LOCAL = _describe(Opcode("LOCAL", "leaq {locals}+{u[0].n}(%rsp), {d[0].q}"))
LOAD_ARG = _describe(Opcode("LOAD_ARG", "movq {incoming}+{u[0].n}(%rsp), {d[0].q}"))
STORE_ARG = _describe(Opcode("STORE_ARG", "movq {u[0].q}, {u[1].n}(%rsp)"))
_describe(Opcode("ADDRESS", "movabsq ${table}, {d[0].q}; movq {u[0].n}({d[0].q}), {d[0].q}"))
_describe(Opcode("CALL", "movabsq ${table}, %r11; callq *{u[0].n}(%r11)", clobbers=CALLER_SAVED))
_describe(Opcode("CALL_INDIRECT", "callq *{u[0].q}", clobbers=CALLER_SAVED))

for _jump in ("JMP", "JE", "JNE"):
    _describe(Opcode(_jump, f"{_jump.lower()} {{u[0].n}}", is_terminator=True))
RET = _describe(Opcode("RET", "{epilogue}", is_terminator=True))
_describe(Opcode("UD2", "ud2", is_terminator=True))
