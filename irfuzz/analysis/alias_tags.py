"""Alias metadata for one access that stands for two: it may claim only what both did."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir


def merged_alias_tags(a: ir.Instruction, b: ir.Instruction) -> dict[str, ir.MDNode]:
    merged = {}
    for kind, merge in (("tbaa", _common_type), ("alias.scope", _either_scope), ("noalias", _both_scopes)):
        mine, theirs = a.metadata.get(kind), b.metadata.get(kind)
        if mine and theirs and (tag := mine if mine is theirs else merge(mine, theirs)):
            merged[kind] = tag
    return merged


def _common_type(a: ir.MDNode, b: ir.MDNode) -> ir.MDNode | None:
    """A tag is (base type, access type, offset). The merge accesses the nearest type that covers both."""
    above_b = list(_scalar_types(b))
    common = next((type for type in _scalar_types(a) if type in above_b), None)
    return common and ir.MDNode([common, common, ir.const_int(ir.I64, 0)])


def _scalar_types(tag: ir.MDNode) -> Iterator[ir.MDNode]:
    """The access type and its ancestors, each (name, parent, ...), short of the root."""
    type = _second(tag)
    while type and isinstance(type.operands[0], ir.MDString) and (parent := _second(type)):
        yield type
        type = parent


def _either_scope(a: ir.MDNode, b: ir.MDNode) -> ir.MDNode | None:
    """A scope is (name, domain). In a domain that only one of them names, the other could be in any scope."""
    shared = set(map(_second, a.operands)) & set(map(_second, b.operands))
    scopes = [scope for scope in dict.fromkeys(a.operands + b.operands) if _second(scope) in shared]
    return ir.MDNode(scopes) if scopes else None


def _both_scopes(a: ir.MDNode, b: ir.MDNode) -> ir.MDNode | None:
    scopes = [scope for scope in a.operands if scope in b.operands]
    return ir.MDNode(scopes) if scopes else None


def _second(node: object) -> ir.MDNode | None:
    match node:
        case ir.MDNode(operands=[_, ir.MDNode() as second, *_]):
            return second
    return None
