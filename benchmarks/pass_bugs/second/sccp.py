"""Conditional constant propagation on scalar integers: assume the best of values and edges until shown otherwise."""

from __future__ import annotations

import operator
from collections.abc import Callable

import irfuzz
from irfuzz import ir

WRAPPING: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
RELATIONS: dict[str, Callable[[int, int], bool]] = {
    name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


@irfuzz.function_pass
def sccp(fn: ir.Function) -> None:
    solver = Solver(fn)
    solver.solve()
    for inst, constant in solver.values.items():
        if constant is not None:
            inst.replace_with(constant)
    for block in solver.order:
        match block.terminator:
            case ir.Branch(ir.ConstantInt()) | ir.Switch(ir.ConstantInt()) if block in solver.live:
                block.replace_terminator(ir.Jump(solver.feasible_successors(block)[0]))
    fn.erase_unreachable_blocks()


class Solver:
    """In `values`, None is a value that varies. Undef and poison count as varying."""

    def __init__(self, fn: ir.Function) -> None:
        self.order = ir.reverse_postorder(fn)
        self.live = {fn.entry}
        self.edges: set[tuple[ir.Block, ir.Block]] = set()
        self.values: dict[ir.Instruction, ir.ConstantInt | None] = {}

    def solve(self) -> None:
        changed = True
        while changed:
            changed = False
            for block in self.order:
                if block in self.live:
                    changed |= self.visit(block)

    def visit(self, block: ir.Block) -> bool:
        changed = False
        for inst in block:
            found = self.evaluate(inst)
            if self.values.setdefault(inst, found) not in (found, None):
                self.values[inst] = None
                changed = True
        for successor in self.feasible_successors(block):
            changed |= (block, successor) not in self.edges
            self.edges.add((block, successor))
            self.live.add(successor)
        return changed

    def constant(self, value: ir.Value) -> ir.ConstantInt | None:
        if isinstance(value, ir.Instruction):
            return self.values[value]
        return value if isinstance(value, ir.ConstantInt) else None

    def meet(self, values: list[ir.Value]) -> ir.ConstantInt | None:
        first, *others = map(self.constant, values)
        return first if all(other is first for other in others) else None

    def feasible_successors(self, block: ir.Block) -> list[ir.Block]:
        match block.terminator:
            case ir.Branch(condition, if_true, if_false) if known := self.constant(condition):
                return [if_true if known.value else if_false]
            case ir.Switch(value, default, cases) if known := self.constant(value):
                return [next((target for label, target in cases if label is known), default)]
        return block.successors

    def evaluate(self, inst: ir.Instruction) -> ir.ConstantInt | None:
        if not isinstance(inst.type, ir.IntType):
            return None
        number: int | None = None
        match inst:
            case ir.Phi(incoming):
                return self.meet([value for value, source in incoming if (source, inst.block) in self.edges])
            case ir.Select(condition, if_true, if_false):
                known = self.constant(condition)
                return self.meet([if_true if known.value else if_false] if known else [if_true, if_false])
            case ir.Load(ir.GlobalVariable() as variable) if inst.is_simple and is_fixed(variable):
                initial = variable.initializer
                return initial if isinstance(initial, ir.ConstantInt) and initial.type is inst.type else None
            case ir.BinaryOp(lhs, rhs):
                a, b = self.constant(lhs), self.constant(rhs)
                number = fold(inst.opcode, a, b) if a and b else absorb(inst.opcode, a or b)
            case ir.Compare(predicate, lhs, rhs) if (a := self.constant(lhs)) and (b := self.constant(rhs)):
                pair = (a.signed, b.signed) if predicate[0] == "s" else (a.value, b.value)
                number = int(RELATIONS[predicate[-2:]](*pair))
            case ir.Cast(value) if a := self.constant(value):
                number = a.signed if inst.opcode == "sext" else a.value
        result = None if number is None else ir.const_int(inst.type, number)
        return result if isinstance(result, ir.ConstantInt) else None


def is_fixed(variable: ir.GlobalVariable) -> bool:
    is_definitive = not variable.is_interposable and "externally_initialized" not in variable.qualifiers
    return variable.is_constant and is_definitive


def absorb(opcode: str, known: ir.ConstantInt | None) -> int | None:
    """The result, where one operand decides it."""
    if known and opcode in ("and", "mul") and known.value == 0:
        return 0
    return -1 if known and opcode == "or" and known.signed == -1 else None


def fold(opcode: str, a: ir.ConstantInt, b: ir.ConstantInt) -> int | None:
    """Flags are ignored, since any number may stand for poison."""
    if opcode in WRAPPING:
        return WRAPPING[opcode](a.value, b.value)
    if opcode in ("shl", "lshr", "ashr"):
        if b.value >= a.type.width:
            return None
        return a.value << b.value if opcode == "shl" else (a.signed if opcode == "ashr" else a.value) >> b.value
    if b.value == 0:
        return None
    if opcode in ("udiv", "urem"):
        return a.value // b.value if opcode == "udiv" else a.value % b.value
    quotient = abs(a.signed) // abs(b.signed) * (-1 if (a.signed < 0) != (b.signed < 0) else 1)
    return quotient if opcode == "sdiv" else a.signed - quotient * b.signed
