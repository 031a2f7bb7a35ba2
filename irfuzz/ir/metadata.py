"""Metadata nodes.

`inst.metadata` maps a kind, without its `!`, to a node. `!range !{i8 0, i8 10}` is
`inst.metadata["range"] = ir.MDNode([ir.const_int(ir.I8, 0), ir.const_int(ir.I8, 10)])`, and `!noundef` has an empty
node. Nodes are not uniqued, so two equal ones may be different objects.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from irfuzz.ir.types import METADATA
from irfuzz.ir.values import Value


@dataclass(frozen=True, slots=True)
class MDString:
    text: str


# A `str` is a word kept as written: a number, `true`, `DW_TAG_member`, `DIFlagA | DIFlagB`. None is `null`.
MDOperand: TypeAlias = "MDNode | MDString | Value | str | None"

INLINE_KINDS = ("DIExpression", "DIArgList")  # written out at each use, and never by number


class MDNode:
    """A tuple `!{operands}` when `kind` is "", else a specialised node such as `!DILocation(fields)`.

    Nodes are shared between clones, so make a new node rather than change one.
    """

    __slots__ = ("distinct", "fields", "kind", "operands")

    def __init__(
        self,
        operands: Iterable[MDOperand] = (),
        *,
        kind: str = "",
        fields: dict[str, MDOperand] | None = None,
        distinct: bool = False,
    ) -> None:
        self.kind = kind
        self.operands = list(operands)
        self.fields = fields or {}
        self.distinct = distinct

    def __repr__(self) -> str:
        return f"<MDNode {self.kind or 'tuple'}>"


@lru_cache(1 << 10)
def node_key(node: Hashable, depth: int = 12) -> Hashable:
    """Equal for tuples that LLVM would make one node. A distinct or circular one is equal only to itself."""
    if not isinstance(node, MDNode) or node.kind or node.distinct or not depth or node in node.operands:
        return node
    return tuple(node_key(each, depth - 1) for each in node.operands)


class MetadataValue(Value):
    """Metadata as the argument of a call."""

    __slots__ = ("content",)

    def __init__(self, content: MDOperand) -> None:
        super().__init__(METADATA)
        self._users = None
        self.content = content
