"""Simplify integer operations by the ranges that dominating branches and switches give their operands."""

from __future__ import annotations

from collections.abc import Iterator

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

# The values that an integer may have unless it is poison: unsigned intervals, with both ends included.
Range = list[tuple[int, int]]
DEPTH = 3
UNSIGNED_TWINS = {"sdiv": "udiv", "srem": "urem"}


@irfuzz.function_pass
def correlated_values(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    tree = ir.DominatorTree(fn)
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if isinstance(inst, ir.BinaryOp | ir.Compare | ir.Cast) and isinstance(inst.operands[0].type, ir.IntType):
                ranges = [range_in(block, operand, tree) for operand in inst.operands]
                if all(ranges) and (simpler := simplify(inst, ranges)):
                    inst.replace_with(simpler)


def simplify(inst: ir.Instruction, ranges: list[Range]) -> ir.Value | None:
    type = inst.operands[0].type
    is_non_negative = [unsigned_bounds(each)[1] < type.sign_bit for each in ranges]
    match inst:
        case m.ICmp(predicate, _, m.Int(number)):
            if not meet(ranges[0], satisfying(predicate, number, type)):
                return ir.FALSE
            if not meet(ranges[0], satisfying(m.inverse(predicate), number, type)):
                return ir.TRUE
        case m.SDiv(x, y) | m.SRem(x, y) if all(is_non_negative):
            return ir.BinaryOp(UNSIGNED_TWINS[inst.opcode], x, y, inst.flags)
        case m.AShr(x, y) if is_non_negative[0]:
            return ir.BinaryOp("lshr", x, y, inst.flags)
        case m.SExt(x) if is_non_negative[0]:
            return ir.Cast("zext", x, inst.type)
        case m.URem(x, _) if unsigned_bounds(ranges[0])[1] < unsigned_bounds(ranges[1])[0]:
            return x
        case m.And(x, m.Int(mask)) if mask & (mask + 1) == 0 and unsigned_bounds(ranges[0])[1] <= mask:
            return x
        case m.Add() | m.Sub() | m.Mul():
            if fits(inst.opcode, *map(unsigned_bounds, ranges), 0, type.mask):
                inst.flags |= {"nuw"}
            if fits(inst.opcode, *(signed_bounds(each, type) for each in ranges), -type.sign_bit, type.sign_bit - 1):
                inst.flags |= {"nsw"}
    return None


def fits(opcode: str, lhs: tuple[int, int], rhs: tuple[int, int], least: int, most: int) -> bool:
    corners = [(a, b) for a in lhs for b in rhs]
    return all(least <= {"add": a + b, "sub": a - b, "mul": a * b}[opcode] <= most for a, b in corners)


def range_in(block: ir.Block, value: ir.Value, tree: ir.DominatorTree, depth: int = DEPTH) -> Range:
    found = range_by_definition(block, value, tree, depth)
    while (parent := tree.idom[block]) is not None:
        if len(block.predecessors) == 1:
            for subject, predicate, number in facts_on_edge(parent, block):
                if subject is value:
                    found = meet(found, satisfying(predicate, number, value.type))
        block = parent
    return found


def range_by_definition(block: ir.Block, value: ir.Value, tree: ir.DominatorTree, depth: int) -> Range:
    match value:
        case m.Int(number):
            return [(number, number)]
        case m.And(_, m.Int(mask)):
            return [(0, mask)]
        case m.URem(_, m.Int(divisor)) if divisor:
            return [(0, divisor - 1)]
        case m.ZExt(x) if depth:
            return range_in(block, x, tree, depth - 1)
        case m.Select(_, x, y) if depth:
            return range_in(block, x, tree, depth - 1) + range_in(block, y, tree, depth - 1)
        case ir.Phi() if depth:
            incoming = [(x, source) for x, source in value.incoming if not isinstance(x, ir.Poison)]
            return [interval for x, source in incoming for interval in range_in(source, x, tree, depth - 1)]
    return [(0, value.type.mask)]


def facts_on_edge(source: ir.Block, target: ir.Block) -> Iterator[tuple[ir.Value, str, int]]:
    match source.terminator:
        case ir.Branch(condition, if_true, _):
            yield from facts_of(condition, if_true is target)
        case ir.Switch(value, default, cases) if default is target:
            yield from ((value, "ne", constant.value) for constant, _ in cases)
        case ir.Switch(value, _, cases):
            yield value, "eq", next(constant.value for constant, block in cases if block is target)


def facts_of(condition: ir.Value, holds: bool, depth: int = DEPTH) -> Iterator[tuple[ir.Value, str, int]]:
    match condition:
        case m.ICmp(predicate, x, m.Int(number)):
            yield x, predicate if holds else m.inverse(predicate), number
        case m.And(a, b) | m.Select(a, b, m.Int(0)) if depth and holds:
            yield from (*facts_of(a, holds, depth - 1), *facts_of(b, holds, depth - 1))
        case m.Or(a, b) | m.Select(a, m.Int(1), b) if depth and not holds:
            yield from (*facts_of(a, holds, depth - 1), *facts_of(b, holds, depth - 1))


def satisfying(predicate: str, number: int, type: ir.IntType) -> Range:
    # Flipping the sign bit turns the signed order into the unsigned one.
    flip = type.sign_bit if predicate[0] == "s" else 0
    n, top = number ^ flip, type.mask
    below, equal, above = (0, n - 1), (n, n), (n + 1, top)
    parts = {"eq": [equal], "ne": [below, above], "lt": [below], "le": [(0, n)], "gt": [above], "ge": [(n, top)]}
    return [(low ^ flip, high ^ flip) for low, high in by_sign(parts[predicate[-2:]], type)]


def meet(first: Range, second: Range) -> Range:
    return [(max(a, c), min(b, d)) for a, b in first for c, d in second if max(a, c) <= min(b, d)]


def by_sign(values: Range, type: ir.IntType) -> Range:
    """The same values, in intervals that do not cross from positive to negative."""
    return meet(values, [(0, type.sign_bit - 1), (type.sign_bit, type.mask)])


def unsigned_bounds(values: Range) -> tuple[int, int]:
    return min(low for low, _ in values), max(high for _, high in values)


def signed_bounds(values: Range, type: ir.IntType) -> tuple[int, int]:
    ends = [(end ^ type.sign_bit) - type.sign_bit for interval in by_sign(values, type) for end in interval]
    return min(ends), max(ends)
