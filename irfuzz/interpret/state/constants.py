"""The values of constants, and the table of values of one call."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.symbols import Symbols
from irfuzz.interpret.values.lanes import (
    WORD,
    YES,
    Datum,
    Lanes,
    Unsupported,
    build,
    element_count,
    is_aggregate,
    member_types,
    stack,
)

_WITH_FIELDS = ("shufflevector", "extractvalue", "insertvalue")  # their handlers need more than operands


class Values(dict[ir.Value, Datum]):
    """What each argument and instruction holds. Constants are evaluated when they are first asked for."""

    __slots__ = ("_undef_site", "_undef_uses", "machine")

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._undef_site: object = None
        self._undef_uses = 0

    def __missing__(self, value: ir.Value) -> Datum:
        if not isinstance(value, ir.Constant):
            if isinstance(value, ir.MetadataValue):
                return None
            raise Unsupported(f"the use of {value.describe()} before its definition")
        if value.memo is not None:
            return value.memo
        datum = self._evaluate(value)
        if _is_plain(value):
            value.memo = datum
        elif isinstance(value, ir.GlobalValue):
            self[value] = datum
        return datum

    def _evaluate(self, constant: ir.Constant) -> Datum:
        m, type = self.machine, constant.type
        if isinstance(constant, ir.ConstantInt):
            return Lanes(m.widths[type].constant(constant.value))
        if isinstance(constant, ir.ConstantFloat):
            return Lanes(m.widths[type].constant(constant.bits))
        if isinstance(constant, ir.Zero):
            return build(type, lambda leaf: zeros(m, leaf))
        if isinstance(constant, ir.Poison):
            return all_poison(m, type)
        if isinstance(constant, ir.Undef):
            return build(type, self._undef)
        if isinstance(constant, ir.GlobalAlias) and constant.kind == "alias" and not constant.is_interposable:
            return self[constant.operands[0]]
        if isinstance(constant, ir.GlobalVariable | ir.Function):
            return m.state(Symbols).pointer_to(constant, Values(m))
        if (
            isinstance(constant, ir.ConstantExpr)
            and constant.opcode in m.handlers
            and constant.opcode not in _WITH_FIELDS
        ):
            return m.handlers[constant.opcode](m, constant, self)
        if isinstance(constant, ir.ConstantAggregate | ir.ConstantBytes):
            element_count(type)
            members = [self[constant.element(index)] for index in range(len(member_types(type)))]
            return tuple(members) if is_aggregate(type) else stack(members)
        raise Unsupported(f"the constant {constant.describe()}")

    def _undef(self, type: ir.Type) -> Lanes:
        m = self.machine
        self._undef_uses = self._undef_uses + 1 if self._undef_site is m.current else 0
        self._undef_site = m.current
        blank = zeros(m, type)
        return Lanes(
            blank.bits if m.choices.picks else m.choices.bits(m.site(type, self._undef_uses)),
            None,
            m.widths[type].mask,
            True,
            blank.origin,
        )


def _is_plain(constant: ir.Value) -> bool:
    """Whether the constant means the same in every run."""
    if isinstance(constant, ir.ConstantAggregate):
        return all(map(_is_plain, constant.operands))
    return isinstance(constant, ir.ConstantInt | ir.ConstantFloat | ir.Zero | ir.Poison | ir.ConstantBytes)


def zeros(m: Machine, type: ir.Type) -> Lanes:
    w, count = m.widths[type], element_count(type)
    origin = WORD.zero if isinstance(type.scalar, ir.PointerType) else None
    return Lanes(w.zero if count is None else np.zeros((count, 1), w.dtype), origin=origin)


def all_poison(m: Machine, type: ir.Type) -> Datum:
    return build(type, lambda leaf: zeros(m, leaf).poisoned(YES))
