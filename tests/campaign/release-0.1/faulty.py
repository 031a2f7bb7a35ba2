"""The passes whose findings the stored folder holds. Each has one fault."""

import os
import signal

from irfuzz import ir


def swaps_sub(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode in ("add", "xor", "sub"):
            inst.set_operands(inst.operands[::-1])


def dies_on_sub(fn: ir.Function):
    if any(inst.opcode == "sub" for inst in fn.instructions()):
        os.kill(os.getpid(), signal.SIGSEGV)


def raises_on_sub(fn: ir.Function):
    if any(inst.opcode == "sub" for inst in fn.instructions()):
        raise ValueError("no subtractions")


def leaks(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode == "xor":
            ir.BinaryOp("xor", *inst.operands)


def reads_erased(fn: ir.Function):
    for inst in list(fn.instructions()):
        if inst.opcode == "xor":
            inst.replace_with(ir.BinaryOp("xor", *inst.operands).insert_before(inst))
            print(inst.operands)


def uses_itself(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode == "add":
            inst.set_operand(0, inst)


def was_fixed(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode in ("add", "xor"):
            inst.set_operands(inst.operands[::-1])
