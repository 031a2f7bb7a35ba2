"""Turning the expressions of scalar evolution back into instructions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import cast

from irfuzz import ir
from irfuzz.analysis import expressions as ex
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.expressions import Expr
from irfuzz.analysis.loops import Loop
from irfuzz.analysis.promises import has_poison_promises
from irfuzz.analysis.scalar_evolution import ScalarEvolution
from irfuzz.analysis.structure import structural_key

_REUSE_WINDOW = 32  # how many instructions, and how many users of an operand, to search for an equal one


class Expander:
    """What it inserts can run anywhere: it has no flags, divides only by constants, and is never poison.

    `inserted` has every instruction that it made, so that a client can tell them from the program's own.
    """

    def __init__(self, evolution: ScalarEvolution) -> None:
        self.evolution = evolution
        self.loops = evolution.loops
        self.inserted: dict[ir.Instruction, None] = {}
        self._counters: dict[Loop, list[ir.Phi]] = {}
        self._expanded: dict[tuple[Expr, ir.Instruction], ir.Value] = {}

    def expand(self, expr: Expr, before: ir.Instruction) -> ir.Value:
        """The value of `expr`, computed ahead of `before` and outside the loops that it is invariant in."""
        before = self._hoist(expr, before)
        if (expr, before) not in self._expanded:
            self._expanded[expr, before] = self._build(expr, before)
        return self._expanded[expr, before]

    def counter(self, loop: Loop, width: int) -> ir.Phi:
        """The canonical induction variable {0,+,1}, of at least that width: the loop's own if it has one."""
        for phi in self._counters_of(loop):
            if isinstance(phi.type, ir.IntType) and phi.type.width >= width:
                return phi
        type = ir.int_type(width)
        phi = ir.Builder(loop.header).phi(type, name="indvar")
        self.record(phi)
        successor = self._emit(
            ir.BinaryOp("add", phi, ir.const_int(type, 1), name="indvar.next"), loop.header.terminator
        )
        for source in loop.header.predecessors:
            phi.add_incoming(successor if source in loop else ir.zero(type), source)
        self._counters_of(loop).append(phi)
        return phi

    def is_counter(self, phi: ir.Phi, loop: Loop) -> bool:
        return phi in self._counters_of(loop)

    def record(self, inst: ir.Instruction) -> None:
        self.inserted[inst] = None

    def _counters_of(self, loop: Loop) -> list[ir.Phi]:
        if loop not in self._counters:
            self._counters[loop] = [phi for phi in loop.header.phis if _counts_from_zero(phi, loop)]
        return self._counters[loop]

    def _hoist(self, expr: Expr, before: ir.Instruction) -> ir.Instruction:
        loop = self.loops.innermost(before.block)
        while loop and expr.is_invariant(loop):
            outside = self.loops.tree.idom[loop.header]
            assert outside is not None
            if not isinstance(outside.terminator, ir.Jump | ir.Branch | ir.Switch):  # an invoke may be an operand
                break
            before, loop = outside.terminator, loop.parent
        return before

    def _build(self, expr: Expr, before: ir.Instruction) -> ir.Value:
        match expr:
            case ex.Constant():
                return ir.const_int(expr.type, expr.value)
            case ex.Unknown(value=value):
                # Poison in a step spoils a recurrence from its second iteration on, but a + b * n from the first.
                return value if self._is_well_defined(value) else self._emit(ir.UnaryOp("freeze", value), before)
            case ex.Recurrence():
                iteration = self.evolution.unknown(self.counter(expr.loop, expr.counter_width))
                return self.expand(expr.at(iteration), before)
        operands = [self.expand(operand, before) for operand in expr.operands]
        match expr:
            case ex.Cast():
                return self._emit(ir.Cast(expr.opcode, operands[0], expr.type), before)
            case ex.Max():
                a, b = operands
                greater = self._emit(ir.Compare("sgt" if expr.signed else "ugt", a, b), before)
                return self._emit(ir.Select(greater, a, b), before)
        opcode = {ex.Add: "add", ex.Mul: "mul", ex.UDiv: "udiv"}[type(expr)]
        return reduce(lambda lhs, rhs: self._emit(ir.BinaryOp(opcode, lhs, rhs), before), operands)

    def _is_well_defined(self, value: ir.Value) -> bool:
        if isinstance(value, ir.Phi) and (loop := self.loops.innermost(value.block)) and self.is_counter(value, loop):
            return True
        return is_well_defined(value, depth=0)  # the client may yet replace its operands

    def _emit(self, inst: ir.Instruction, before: ir.Instruction) -> ir.Instruction:
        """Insert `inst`, unless an equal instruction is at hand."""
        key = structural_key(inst)
        for existing in self._available_users(inst.operands[0], before):
            if existing.opcode == inst.opcode and structural_key(existing) == key and not has_poison_promises(existing):
                inst.erase()
                return existing
        inst.location = ir.without_line(before.location)
        self.record(ir.insert_ahead_of_records(inst, before))
        return inst

    def _available_users(self, value: ir.Value, before: ir.Instruction) -> Iterator[ir.Instruction]:
        """Instructions that are sure to have run by `before`, among them those likely to use `value`."""
        nearby = before.previous
        for _ in range(_REUSE_WINDOW):
            if nearby is None:
                break
            yield nearby
            nearby = nearby.previous
        for user in value.users[-_REUSE_WINDOW:]:
            block = user.parent if isinstance(user, ir.Instruction) else None
            if block and self.loops.tree.strictly_dominates(block, before.block):
                yield cast(ir.Instruction, user)


def _counts_from_zero(phi: ir.Phi, loop: Loop) -> bool:
    if not isinstance(phi.type, ir.IntType):
        return False
    step = (phi, ir.const_int(phi.type, 1))
    return all(
        isinstance(value, ir.BinaryOp) and value.opcode == "add" and not value.flags and value.operands == step
        if source in loop
        else value is ir.zero(phi.type)
        for value, source in phi.incoming
    )
