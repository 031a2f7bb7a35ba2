"""The flags, attributes and metadata by which an instruction promises something.

Breaking some makes a value poison (`nsw`, `range`, `!nonnull`), and breaking others is undefined behaviour (`noundef`,
`dereferenceable`, `!tbaa`). A promise may always be dropped. It must be when the instruction is given other operands,
runs where it did not, or does the work of another.
"""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir
from irfuzz.analysis.alias import Access, alignment
from irfuzz.analysis.alias_tags import merged_alias_tags

# The first two are the names of attributes of a value, and of the metadata that means the same.
POISON_PROMISES = frozenset({"range", "nonnull", "align", "nofpclass"})
UB_PROMISES = frozenset(
    {"noundef", "dereferenceable", "dereferenceable_or_null", "noalias", "nocapture", "captures", "nofree", "returned"}
    | {"readnone", "readonly", "writeonly", "writable", "initializes", "dead_on_unwind", "dead_on_return"}
)
CALL_PROMISES = frozenset(
    {"memory", "readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly"}
    | {"inaccessiblemem_or_argmemonly", "nounwind", "noreturn", "willreturn", "mustprogress", "nofree", "nosync"}
    | {"norecurse", "nocallback", "nocreateundeforpoison"}
)

_POISON_FLAGS = frozenset({"nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "inbounds", "nusw", "nnan", "ninf"})
_HARMLESS_METADATA = frozenset({"dbg", "annotation", "prof", "fpmath"})
_AMOUNTS = ("align", "dereferenceable", "dereferenceable_or_null")  # of two, the smaller promises less
_IN_MEMORY = ("byval", "byref", "inalloca", "preallocated")


def promised(value: ir.Value) -> ir.Attributes:
    """What is promised of an argument or a result, as attributes, whether by it, its callee or its metadata."""
    found: ir.Attributes = {}
    for attributes in _result_attributes(value):
        found |= attributes
    for kind, node in value.metadata.items() if isinstance(value, ir.Instruction) else ():
        if kind in ("nonnull", "noundef"):
            found[kind] = ""
        elif kind in _AMOUNTS:
            found[kind] = str(_numbers(node)[0])
    return found


def promised_ranges(value: ir.Value) -> Iterator[list[tuple[int, int]]]:
    """For each `range` or `!range` on a value, the intervals that it allows: unsigned, with both ends included."""
    for attributes in _result_attributes(value):
        if "range" in attributes:
            yield _intervals(attributes["range"], value.type)
    if isinstance(value, ir.Instruction) and "range" in value.metadata:
        yield _intervals(value.metadata["range"], value.type)


def has_poison_promises(inst: ir.Instruction) -> bool:
    """Whether `drop_poison_promises` would drop any."""
    if inst.flags & _POISON_FLAGS or inst.metadata.keys() & POISON_PROMISES:
        return True
    return any(promises_in(attributes) & POISON_PROMISES for attributes in _value_attributes(inst))


def drop_poison_promises(inst: ir.Instruction) -> None:
    """Drop all that can make the result poison, before changing an operand or using the result more widely."""
    inst.flags -= _POISON_FLAGS
    inst.metadata = {kind: node for kind, node in inst.metadata.items() if kind not in POISON_PROMISES}
    for attributes in _value_attributes(inst):
        for name in promises_in(attributes) & POISON_PROMISES:
            del attributes[name]


def drop_ub_promises(inst: ir.Instruction) -> None:
    """Drop all that is undefined behaviour to break, and unknown metadata, before running it where it did not run."""
    kept = POISON_PROMISES | _HARMLESS_METADATA
    inst.metadata = {kind: node for kind, node in inst.metadata.items() if kind in kept}
    for attributes in _value_attributes(inst):
        for name in attributes.keys() & UB_PROMISES:
            del attributes[name]
    if isinstance(inst, ir.Call):
        inst.attributes = {name: value for name, value in inst.attributes.items() if name not in CALL_PROMISES}
        inst.tail = "" if inst.tail == "tail" else inst.tail


def intersect_promises(kept: ir.Instruction, other: ir.Instruction) -> None:
    """Leave `kept` only what both promise, alignment included, so that it can do the work of `other` too.

    They must be the same operation. Its debug location stays; if it moves, give it `ir.merged_location`.
    """
    common = _implied_flags(kept) & _implied_flags(other)
    kept.flags = common - {"nusw"} if "inbounds" in common else common
    tags = merged_alias_tags(kept, other)
    weaker = {kind: _weaker_node(kind, node, other) for kind, node in kept.metadata.items()}
    kept.metadata = {kind: node for kind, node in weaker.items() if node} | tags
    if isinstance(kept, Access) and isinstance(other, Access):
        kept.align = min(alignment(kept), alignment(other))
    if isinstance(kept, ir.Call) and isinstance(other, ir.Call):
        kept.tail = kept.tail if kept.tail == other.tail else ""
        types = [kept.type, *(arg.type for arg in kept.args)]
        for mine, theirs, type in zip(_value_attributes(kept), _value_attributes(other), types, strict=True):
            _intersect_attributes(mine, theirs, type)
        kept.attributes = {name: text for name, text in kept.attributes.items() if other.attributes.get(name) == text}


def promises_in(attributes: ir.Attributes) -> set[str]:
    """Those of a parameter's or result's attributes that may be dropped. The rest say how it is passed."""
    found = attributes.keys() & (POISON_PROMISES | UB_PROMISES)
    return found if attributes.keys().isdisjoint(_IN_MEMORY) else found - {"align"}


def _value_attributes(inst: ir.Instruction) -> list[ir.Attributes]:
    return [inst.return_attributes, *inst.param_attributes] if isinstance(inst, ir.Call) else []


def _result_attributes(value: ir.Value) -> list[ir.Attributes]:
    if not isinstance(value, ir.Call):
        return [value.attributes] if isinstance(value, ir.Argument) else []
    callee = value.called_function
    is_direct = callee is not None and callee.signature is value.signature
    return [callee.return_attributes, value.return_attributes] if callee and is_direct else [value.return_attributes]


def _implied_flags(inst: ir.Instruction) -> frozenset[str]:
    return inst.flags | {"nusw"} if "inbounds" in inst.flags else inst.flags


def _intersect_attributes(mine: ir.Attributes, theirs: ir.Attributes, type: ir.Type) -> None:
    for name in promises_in(mine):
        a, b = mine[name], theirs.get(name)
        if b is not None and name in _AMOUNTS:
            mine[name] = min(str(a), str(b), key=int)
        elif b is not None and name == "range" and _covers(b, a, type):
            mine[name] = b
        elif b is None or not (a == b or (name == "range" and _covers(a, b, type))):
            del mine[name]


def _weaker_node(kind: str, mine: ir.MDNode, other: ir.Instruction) -> ir.MDNode | None:
    theirs = other.metadata.get(kind)
    if kind == "dbg" or mine is theirs:
        return mine
    if theirs is None or mine.distinct or theirs.distinct:
        return None
    if kind in _AMOUNTS:
        return min(mine, theirs, key=_numbers)
    if kind == "range":
        return next((a for a, b in ((mine, theirs), (theirs, mine)) if _covers(a, b, other.type)), None)
    return mine if (mine.operands, mine.fields) == (theirs.operands, theirs.fields) else None


def _covers(wide: object, narrow: object, type: ir.Type) -> bool:
    around = _intervals(wide, type)
    return all(any(a <= low and high <= b for a, b in around) for low, high in _intervals(narrow, type))


def _intervals(promise: object, type: ir.Type) -> list[tuple[int, int]]:
    """From a `!range` node, or the text of the attribute."""
    assert isinstance(type.scalar, ir.IntType)
    mask = type.scalar.mask
    bounds = _numbers(promise) if isinstance(promise, ir.MDNode) else ir.range_bounds(str(promise))
    found = []
    for start, stop in zip(bounds[::2], bounds[1::2], strict=True):
        low, high = start & mask, stop - 1 & mask
        if start & mask != stop & mask:  # which is the empty range
            found += [(low, high)] if low <= high else [(low, mask), (0, high)]
    return found


def _numbers(node: ir.MDNode) -> list[int]:
    return [ir.int_value(operand) or 0 for operand in node.operands if isinstance(operand, ir.Value)]
