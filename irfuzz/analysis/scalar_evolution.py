"""Scalar evolution: integer values as expressions over the iterations of their loops."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis import expressions as ex
from irfuzz.analysis.expressions import Expr
from irfuzz.analysis.loops import Loop, LoopInfo
from irfuzz.ir.match import inverse, swapped

# Past these a value stays unknown, which bounds time and recursion whatever the function.
_LARGEST_EXPRESSION = 48
_HIGHEST_DEGREE = 4


class ScalarEvolution:
    """A snapshot. It stays right while values are replaced by equal ones, but not once any is erased."""

    def __init__(self, loops: LoopInfo) -> None:
        self.loops = loops
        # First every phi is an unknown; then those whose step is known become recurrences.
        self._over_phis: dict[ir.Value, Expr] = {}
        self._recurrences: dict[ir.Value, Expr] = {}
        for block in loops.order:
            for inst in block:
                if isinstance(inst.type, ir.IntType) and (expr := self._translate(inst, inst.type)):
                    self._over_phis[inst] = self._if_small(expr, inst)
        for loop in loops.loops:
            unsolved = [phi for phi in loop.header.phis if isinstance(phi.type, ir.IntType)]
            for _ in range(_HIGHEST_DEGREE):  # a phi's step may be another phi
                unsolved = [phi for phi in unsolved if not self._solve(phi, loop)]

    def of(self, value: ir.Value) -> Expr:
        """The expression of a scalar integer."""
        return self._if_small(self._with_recurrences(self._symbolic(value)), value)

    def unknown(self, value: ir.Value) -> Expr:
        assert isinstance(value.type, ir.IntType)
        position = self.loops.position[value.block] if isinstance(value, ir.Instruction) else -1
        return ex.Unknown(value.type, (), value, position)

    def exit_count(self, loop: Loop, exiting: ir.Block) -> Expr | None:
        """How many times the loop has gone round when it is left from that block, as an unsigned number."""
        branch = exiting.terminator
        if not isinstance(branch, ir.Branch) or not isinstance(test := branch.condition, ir.Compare):
            return None
        if not isinstance(test.lhs.type, ir.IntType) or (branch.if_true in loop) == (branch.if_false in loop):
            return None
        if not all(self.loops.tree.dominates(exiting, latch) for latch in loop.latches):
            return None
        stays_if = test.predicate if branch.if_true in loop else inverse(test.predicate)
        counter, bound = self.of(test.lhs), self.of(test.rhs)
        if counter.is_invariant(loop):
            counter, bound, stays_if = bound, counter, swapped(stays_if)
        match ex.as_series(counter, loop):
            case [start, ex.Constant() as step] if bound.is_invariant(loop):
                return _steps_while(start, step.signed, stays_if, bound)
        return None

    def after(self, value: ir.Value, loop: Loop, count: Expr) -> Expr | None:
        """A value of the loop once it has gone round `count` times, if that can be known before it starts."""

        def final(part: Expr) -> Expr | None:
            return part.at(count) if isinstance(part, ex.Recurrence) and part.loop is loop else None

        result = ex.substitute(self.of(value), final)
        return result if result.is_invariant(loop) else None

    def _symbolic(self, value: ir.Value) -> Expr:
        if isinstance(value, ir.ConstantInt):
            return ex.constant(value.type, value.value)
        return self._over_phis.get(value) or self.unknown(value)

    def _with_recurrences(self, expr: Expr) -> Expr:
        return ex.substitute(
            expr, lambda part: self._recurrences.get(part.value) if isinstance(part, ex.Unknown) else None
        )

    def _if_small(self, expr: Expr, value: ir.Value) -> Expr:
        return expr if expr.size <= _LARGEST_EXPRESSION else self.unknown(value)

    def _solve(self, phi: ir.Phi, loop: Loop) -> bool:
        starts = {value for value, block in phi.incoming if block not in loop and self.loops.tree.is_reachable(block)}
        nexts = {value for value, block in phi.incoming if block in loop}
        if len(starts) != 1 or len(nexts) != 1:
            return False
        step = ex.as_series(self._with_recurrences(self._symbolic(nexts.pop()) - self.unknown(phi)), loop)
        if not 0 < len(step) <= _HIGHEST_DEGREE:
            return False
        self._recurrences[phi] = self._if_small(ex.recurrence([self.of(starts.pop()), *step], loop), phi)
        return True

    def _translate(self, inst: ir.Instruction, type: ir.IntType) -> Expr | None:
        of = self._symbolic
        match inst:
            case ir.BinaryOp():
                return _binary(inst, of(inst.lhs), of(inst.rhs))
            case ir.Cast(opcode="trunc" | "zext" | "sext"):
                return ex.resize(of(inst.value), type, signed=inst.opcode == "sext")
            case ir.Call(intrinsic=ir.Intrinsic(name="smax" | "umax" | "smin" | "umin" as name), args=[a, b]):
                return (ex.maximum if name.endswith("max") else ex.minimum)(of(a), of(b), name.startswith("s"))
            case ir.Select(condition=ir.Compare() as test) if test.predicate not in ("eq", "ne"):
                if {inst.if_true, inst.if_false} == {test.lhs, test.rhs}:
                    takes_greater = ("g" in test.predicate) == (inst.if_true is test.lhs)
                    extreme = ex.maximum if takes_greater else ex.minimum
                    return extreme(of(test.lhs), of(test.rhs), test.predicate.startswith("s"))
        return None


def _binary(inst: ir.BinaryOp, lhs: Expr, rhs: Expr) -> Expr | None:
    width = lhs.type.width
    match inst.opcode, rhs:
        case "add", _:
            return lhs + rhs
        case "or", _ if "disjoint" in inst.flags:
            return lhs + rhs
        case "sub", _:
            return lhs - rhs
        case "mul", _:
            return lhs * rhs
        case "shl", ex.Constant(value=amount) if amount < width:
            return lhs * (1 << amount)
        case "lshr", ex.Constant(value=amount) if amount < width:
            return ex.udiv(lhs, 1 << amount)
        case "udiv", ex.Constant(value=divisor) if divisor:
            return ex.udiv(lhs, divisor)
        case "urem", ex.Constant(value=divisor) if divisor:
            return lhs - ex.udiv(lhs, divisor) * divisor
        case "xor", ex.Constant(signed=-1):
            return ~lhs
        case "and", ex.Constant(value=mask) if mask and mask & (mask + 1) == 0:
            return ex.resize(ex.resize(lhs, ir.int_type(mask.bit_length())), lhs.type)
    return None


def _steps_while(start: Expr, step: int, predicate: str, bound: Expr) -> Expr | None:
    """The least n for which `start + n * step` no longer satisfies the predicate. It relies on no poison flag."""
    type = start.type
    if predicate == "ne":  # an odd step reaches every value
        return (bound - start) * pow(step, -1, 1 << type.width) if step % 2 else None
    if "g" in predicate:  # complementing reverses both orders
        start, step, predicate, bound = ~start, -step, swapped(predicate), ~bound
    if predicate == "eq" or step <= 0:
        return None
    signed, inclusive = predicate.startswith("s"), predicate.endswith("e")
    room = 0  # how far past the bound the counter can go without wrapping
    if isinstance(bound, ex.Constant):
        room = type.sign_bit - 1 - bound.signed if signed else type.mask - bound.value
    if room < step - 1 + inclusive:
        return None
    distance = ex.maximum(bound + inclusive, start, signed) - start
    return ex.udiv(distance + (step - 1), step)
