"""Find the bits of each integer that something depends on, and simplify or narrow what computes the others."""

from __future__ import annotations

from collections.abc import Callable

import irfuzz
from irfuzz import ir
from irfuzz.analysis.promises import drop_poison_promises
from irfuzz.ir import match as m

Demands = dict[ir.Instruction, int]
Rewrite = Callable[[ir.Builder], ir.Value]
ARITHMETIC = ("add", "sub", "mul")
TRACKED = {*ARITHMETIC, "and", "or", "xor", "shl", "lshr", "ashr", "trunc", "zext", "sext", "select", "phi"}
NARROW_WIDTHS = (8, 16, 32)


@irfuzz.function_pass
def demanded_bits(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    demands = solve(fn)
    rewrites = {inst: rewrite for inst, bits in demands.items() if (rewrite := plan(inst, bits))}
    for inst in rewrites:
        forget_assumptions(inst, demands)
    for inst, rewrite in rewrites.items():
        inst.replace_with(rewrite(ir.Builder(inst)))


def all_bits(value: ir.Value) -> int:
    return value.type.scalar.mask


def solve(fn: ir.Function) -> Demands:
    """For a vector, the bits that are demanded of any lane. What is not tracked demands all of its operands."""
    insts = list(fn.instructions())
    demands = {inst: 0 for inst in insts if inst.opcode in TRACKED and isinstance(inst.type.scalar, ir.IntType)}
    pending = [inst for inst in insts if inst not in demands]
    while pending:
        user = pending.pop()
        for index, operand in enumerate(user.operands):
            if operand in demands:
                bits = all_bits(operand) & (demanded_of(user, index, demands[user]) if user in demands else -1)
                if bits & ~demands[operand]:
                    demands[operand] |= bits
                    pending.append(operand)
    return demands


def demanded_of(user: ir.Instruction, index: int, bits: int) -> int:
    """The bits of an operand on which those bits of the result depend, flags aside."""
    width = user.type.scalar.width
    match user:
        case m.Add() | m.Sub() | m.Mul():
            return (1 << bits.bit_length()) - 1
        case m.And(_, m.Int(mask)):
            return bits & mask
        case m.Or(_, m.Int(mask)):
            return bits & ~mask
        case m.Shl(_, m.Int(amount)) if amount < width:
            return bits >> amount
        case m.LShr(_, m.Int(amount)) if amount < width:
            return bits << amount
        case m.AShr(_, m.Int(amount)) if amount < width:
            return with_sign(bits << amount, width)
        case m.Shl() | m.LShr() | m.AShr():
            return -1
        case m.SExt(x):
            return with_sign(bits, x.type.scalar.width)
        case m.Select() if index == 0:
            return -1
    return bits


def with_sign(bits: int, width: int) -> int:
    """Bits past the width are copies of the sign."""
    return bits | 1 << width - 1 if bits >> width else bits


def plan(inst: ir.Instruction, bits: int) -> Rewrite | None:
    """A rewrite reads the operands when it runs, since other rewrites may have replaced them."""
    width = inst.type.scalar.width
    if bits == 0:
        return lambda _: ir.zero(inst.type)
    match inst:
        case m.And(_, m.Int(mask)) if not bits & ~mask:
            return lambda _: inst.lhs
        case m.Or(_, m.Int(mask)) | m.Xor(_, m.Int(mask)) if not bits & mask:
            return lambda _: inst.lhs
        case m.SExt(x) if not bits >> x.type.scalar.width:
            return lambda builder: builder.cast("zext", inst.value, inst.type)
        case m.AShr(_, m.Int(amount)) if amount < width and not bits >> width - amount:
            return lambda builder: builder.lshr(inst.lhs, inst.rhs)
    narrow = next((each for each in NARROW_WIDTHS if bits.bit_length() <= each < width), None)
    if narrow and can_narrow(inst, narrow):
        return lambda builder: narrowed(builder, inst, inst.type.with_scalar(ir.int_type(narrow)))
    return None


def can_narrow(inst: ir.Instruction, width: int) -> bool:
    match inst:
        case m.Shl(_, m.Int(amount)):
            return amount < width
    return inst.opcode in ARITHMETIC


def narrowed(builder: ir.Builder, inst: ir.BinaryOp, type: ir.Type) -> ir.Value:
    lhs, rhs = (builder.cast("trunc", operand, type) for operand in inst.operands)
    return builder.cast("zext", builder.binary(inst.opcode, lhs, rhs), inst.type)


def forget_assumptions(changed: ir.Instruction, demands: Demands) -> None:
    """Bits that nothing demands are about to change, and the flags of what they flow into may depend on them."""
    reached = [changed]
    for inst in reached:
        if demands[inst] != all_bits(inst):
            for user in inst.users:
                drop_poison_promises(user)
                if user in demands and user not in reached:
                    reached.append(user)
