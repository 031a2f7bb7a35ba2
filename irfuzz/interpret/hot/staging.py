"""Making Python source of an operation, by running its own code on expressions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from irfuzz import ir
from irfuzz.interpret.hot.expressions import Expression, Name, Writer, exact, refuse
from irfuzz.interpret.hot.holding import can_be_plain
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import U64, Array, Datum, Lanes, some

Operation = Callable[[Machine, Values], Datum]


class _Stage(Machine):
    """It has no memory and no state. `unusual` are the conditions under which it would have noted something."""

    def __init__(self, m: Machine, inst: ir.Instruction) -> None:
        super().__init__(m.module, m.handlers, m.inputs, m.choices, m.reading)
        self.current = inst
        self.unusual: list[Array] = []

    def undefined(self, where: Array, *_: Any, **__: Any) -> None:
        if where is not None and some(where):
            self.unusual.append(where)

    doubt = undefined
    memory = effects = property(refuse)
    state = end = stop = narrow = refuse


class _Operands(Values):
    def __missing__(self, value: ir.Value) -> Datum:
        return super().__missing__(value) if is_literal(value) or isinstance(value, ir.MetadataValue) else refuse()


def is_literal(value: ir.Value) -> bool:
    """Whether it is a plain number in every run."""
    return isinstance(value, ir.ConstantInt | ir.ConstantFloat) and can_be_plain(value.type)


def staged(
    m: Machine,
    name: Name,
    inst: ir.Instruction,
    operation: Operation,
    given: Sequence[tuple[ir.Value, str]],
    type: ir.Type,
) -> tuple[list[str], str]:
    """Lines that raise unless operands and result are plain, and then the source of the result.

    `given` has the source of each operand that is no literal. Raises `Unsupported` if there can be no such lines.
    """
    stage, writer, numbers = _Stage(m, inst), Writer(name), list[str]()

    def operand(type: ir.Type, source: str) -> Datum:
        if not can_be_plain(type):
            refuse()
        if isinstance(type, ir.StructType | ir.PointerType):
            parts = [f"t{len(writer.lines)}_{at}" for at in range(len(getattr(type, "fields", "ao")))]
            writer.lines.append(f"{', '.join(parts)}, = {source}")
            if isinstance(type, ir.StructType):
                return tuple(map(operand, type.fields, parts))
            return Lanes(writer.variable(np.dtype(U64), parts[0]), origin=writer.variable(np.dtype(U64), parts[1]))
        numbers.append(source)
        return Lanes(writer.variable(np.dtype(m.widths[type].dtype), source))

    def result(datum: Datum) -> str:
        if datum is None or isinstance(datum, tuple):
            return "None" if datum is None else f"({', '.join(map(result, datum))},)"
        if datum.loose is not None or (type is not ir.VOID and not can_be_plain(type)):
            refuse()
        stage.undefined(datum.poison)
        bits = writer.text(exact(datum.bits))
        return bits if datum.origin is None else f"({bits}, {writer.text(exact(datum.origin))})"

    values = _Operands(stage)
    values.update({value: operand(value.type, source) for value, source in given})
    text = result(operation(stage, values))
    for condition in stage.unusual:
        test = writer.text(exact(condition)) if isinstance(condition, Expression) else refuse()
        writer.lines.append(f"if {test}: raise Unusual")
    return [*writer.lines, *(f"+{number}" for number in numbers if number not in writer.examined)], text
