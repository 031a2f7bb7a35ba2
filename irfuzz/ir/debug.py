"""Debug records. As in LLVM 19 and later they hang on the instruction after them, so passes never walk over them."""

from __future__ import annotations

from irfuzz.ir.constants import poison
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.values import Value

# Before LLVM 19 a record is a call of `llvm.dbg.KIND`, with this many arguments.
DEBUG_INTRINSIC_ARITY = {"value": 3, "declare": 3, "declare_value": 3, "assign": 6, "label": 1}


class DebugRecord:
    """`#dbg_KIND(values, nodes..., location)`; for "value" and "declare", `nodes` is the variable and expression.

    Several values, or `listed`, mean a DIArgList. An "assign" record's address is its last value.
    """

    __slots__ = ("kind", "listed", "location", "nodes", "values")

    def __init__(
        self, kind: str, values: tuple[Value, ...], nodes: tuple[MDNode, ...], location: MDNode, listed: bool = False
    ) -> None:
        self.kind = kind
        self.nodes = nodes
        self.location = location
        self.listed = listed
        self.values: tuple[Value, ...] = ()
        self.set_values(values)

    def set_values(self, values: tuple[Value, ...]) -> None:
        for old in self.values:
            old._debug_users = tuple(record for record in old._debug_users if record is not self)
        self.values = values
        for new in dict.fromkeys(values):
            if new._users is not None:
                new._debug_users += (self,)

    def replace_value(self, old: Value, new: Value) -> None:
        self.set_values(tuple(new if value is old else value for value in self.values))

    def with_values(self, values: tuple[Value, ...]) -> DebugRecord:
        return DebugRecord(self.kind, values, self.nodes, self.location, self.listed)


def forget(value: Value) -> None:
    """A variable whose value is erased becomes unknown, as in LLVM."""
    for record in value._debug_users:
        record.replace_value(value, poison(value.type))
