"""Flatten trees of one associative operation, fold their constants, and cancel operands that undo each other."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
IDENTITY = {"add": 0, "mul": 1, "and": -1, "or": 0, "xor": 0}


@irfuzz.function_pass
def reassociate(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for inst in block:
            canonicalize(inst)
        for inst in block:
            if isinstance(inst, ir.BinaryOp) and inst.opcode in OPERATIONS and not is_inner_node(inst):
                rebuild(inst)


def canonicalize(inst: ir.Instruction) -> None:
    """Write a subtraction or a shift by a constant so that it can join a tree."""
    type = inst.type.scalar
    if not isinstance(type, ir.IntType):
        return
    match inst:
        case m.Sub(x, m.Int(n)):
            flags = inst.flags & {"nsw"} if n != type.sign_bit else frozenset()
            inst.replace_with(ir.BinaryOp("add", x, ir.const_int(x.type, -n), flags))
        case m.Shl(x, m.Int(n)) if n < type.width and any(isinstance(user, m.Mul) for user in inst.users):
            inst.replace_with(ir.BinaryOp("mul", x, ir.const_int(x.type, 1 << n), inst.flags & {"nuw"}))


def is_inner_node(inst: ir.BinaryOp) -> bool:
    if not inst.has_one_use:
        return False
    user = inst.users[0]
    return isinstance(user, ir.BinaryOp) and user.opcode == inst.opcode and user.block is inst.block


def rebuild(root: ir.BinaryOp) -> None:
    nodes, leaves = [root], list[ir.Value]()
    for node in nodes:
        for operand in node.operands:
            if isinstance(operand, ir.BinaryOp) and is_inner_node(operand):
                nodes.append(operand)
            else:
                leaves.append(operand)
    opcode = root.opcode
    numbers = [n for leaf in leaves if (n := ir.int_value(leaf)) is not None]
    terms = cancel(opcode, [leaf for leaf in leaves if ir.int_value(leaf) is None])
    constant = ir.const_int(root.type, reduce(OPERATIONS[opcode], numbers, IDENTITY[opcode]))
    if not terms or constant is not ir.const_int(root.type, IDENTITY[opcode]):
        terms.append(constant)
    if len(nodes) == 1 and terms == leaves and root.lhs is not root.rhs:
        return

    # No partial sum is above the whole sum, in whatever order.
    shared = frozenset.intersection(*(node.flags for node in nodes))
    flags = shared & {"nuw"} if opcode == "add" else frozenset()
    builder = ir.Builder(root)
    root.replace_with(reduce(lambda a, b: combine(builder, opcode, a, b, flags), terms))
    for node in nodes[1:]:
        node.erase()


def cancel(opcode: str, leaves: list[ir.Value]) -> list[ir.Value]:
    kept: list[ir.Value] = []
    for leaf in leaves:
        opposite = next((each for each in kept if negates(each, leaf) or negates(leaf, each)), None)
        if opcode == "add" and opposite is not None:
            kept.remove(opposite)
        elif opcode == "xor" and leaf in kept:
            kept.remove(leaf)
        elif leaf not in kept or opcode in ("add", "mul"):
            kept.append(leaf)
    return kept


def negates(a: ir.Value, b: ir.Value) -> bool:
    return bool(m.neg(b).match(a))


def combine(builder: ir.Builder, opcode: str, a: ir.Value, b: ir.Value, flags: frozenset[str]) -> ir.Value:
    if opcode == "add" and a is b and a.type.scalar is not ir.I1:
        return builder.shl(a, 1, *flags)
    return builder.binary(opcode, a, b, *flags)
