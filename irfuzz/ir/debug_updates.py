"""Keeping debug info right while changing code, by LLVM's HowToUpdateDebugInfo."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz.ir.block import Inserted
from irfuzz.ir.constants import ConstantInt
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.operations import BinaryOp, Cast
from irfuzz.ir.types import IntType
from irfuzz.ir.values import Value


def insert_ahead_of_records(inst: Inserted, anchor: Instruction) -> Inserted:
    """Insert before `anchor` and before its debug records too, so that they may mention `inst`."""
    records, anchor.debug_records = anchor.debug_records, ()
    inst.insert_before(anchor)
    anchor.debug_records = records
    return inst


def merged_location(a: MDNode | None, b: MDNode | None) -> MDNode | None:
    """The location of one instruction that does the work of two: their common scope, and no line if they differ."""
    if a is None or b is None:
        return None
    if a.fields == b.fields:
        return a
    around_b = list(_scopes(b))
    common = next((scope for scope in _scopes(a) if scope in around_b), None)
    return None if common is None else MDNode(kind="DILocation", fields={"line": "0", **common})


def without_line(location: MDNode | None) -> MDNode | None:
    """The location of code that no source line stands for, in the scope of `location`."""
    return location and MDNode(kind="DILocation", fields={"line": "0", **next(_scopes(location))})


def _scopes(location: object) -> Iterator[dict[str, MDNode]]:
    """The scopes around a location from the inside out, through the calls that it was inlined at."""
    while isinstance(location, MDNode):
        scope, call = location.fields.get("scope"), location.fields.get("inlinedAt")
        while isinstance(scope, MDNode):
            yield {"scope": scope, "inlinedAt": call} if isinstance(call, MDNode) else {"scope": scope}
            scope = None if scope.kind == "DISubprogram" else scope.fields.get("scope")
        location = call


_DWARF_OPERATORS = {
    "add": "DW_OP_plus",
    "sub": "DW_OP_minus",
    "mul": "DW_OP_mul",
    "and": "DW_OP_and",
    "or": "DW_OP_or",
    "xor": "DW_OP_xor",
    "shl": "DW_OP_shl",
}
_LONGEST_EXPRESSION = 128


def salvage(inst: Instruction) -> None:
    """Before `inst` is erased, describe its variables by its operand, where a DWARF expression can redo its work."""
    if not inst.debug_users or not (steps := _as_dwarf(inst)):
        return
    for record in inst.debug_users:
        if record.kind != "value" or record.listed:
            continue
        variable, expression = record.nodes
        computation, fragment = split_fragment(expression)
        if len(computation) < _LONGEST_EXPRESSION:
            words = [*steps, *(word for word in computation if word != "DW_OP_stack_value"), "DW_OP_stack_value"]
            record.nodes = (variable, MDNode([*words, *fragment], kind="DIExpression"))
            record.set_values(inst.operands[:1])


def split_fragment(expression: MDNode) -> tuple[list[str], list[str]]:
    """What a DIExpression computes, and the words after that which say what part of the variable it is."""
    words = [str(word) for word in expression.operands]
    end = words.index("DW_OP_LLVM_fragment") if "DW_OP_LLVM_fragment" in words else len(words)
    return words[:end], words[end:]


def _as_dwarf(inst: Instruction) -> list[str]:
    match inst:
        case BinaryOp(rhs=ConstantInt() as rhs) if inst.opcode in _DWARF_OPERATORS and rhs.type.width <= 64:
            return ["DW_OP_constu", str(rhs.signed % 2**64), _DWARF_OPERATORS[inst.opcode]]
        case Cast(value=Value(type=IntType() as source), type=IntType() as result):
            encoding = "DW_ATE_signed" if inst.opcode == "sext" else "DW_ATE_unsigned"
            return [word for type in (source, result) for word in ("DW_OP_LLVM_convert", str(type.width), encoding)]
    return []
