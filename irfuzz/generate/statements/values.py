"""Statements that compute a value, or assume something of one."""

from irfuzz import ir
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.generator import Generator


def add_compute(g: Generator) -> None:
    """A value for later statements and the result to use."""
    made = g.expression(g.any_type(), 1 + g.below(g.strategy.depth))
    if isinstance(made, ir.Instruction):
        g.keep(made)


def add_dead(g: Generator) -> None:
    """A value that nothing is made to use."""
    g.expression(g.any_type(), 2)


def add_assume(g: Generator) -> None:
    g.append(ir.Call(declared(g, "assume"), [g.condition()]))


def add_assume_pointer(g: Generator) -> None:
    tag, pointer = g.pick(("nonnull", "align", "dereferenceable")), g.expression(ir.PTR, g.below(2))
    operands = (pointer,) if tag == "nonnull" else (pointer, ir.const_int(ir.I64, 2 << g.below(3)))
    g.append(ir.Call(declared(g, "assume"), [ir.TRUE], bundles=[(tag, operands)]))
